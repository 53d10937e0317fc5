package changelogls.facts;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The footprints of the unreleased pull requests, and of a sample of released ones.
 *
 * @param released the sample, which shows what kinds of work the changelog has listed so far
 * @param withFragment the pull requests whose entries are waiting in {@link Fragments fragments}
 */
public record Footprints(
    Map<Integer, Footprint> byNumber, List<PullRequest> released, Set<Integer> withFragment) {
  public static final Footprints NONE = new Footprints(Map.of(), List.of(), Set.of());

  public Footprint of(PullRequest pr) {
    return byNumber.getOrDefault(pr.number(), Footprint.UNKNOWN);
  }
}
