package changelogls.facts;

import changelogls.model.release.ReleaseId;
import changelogls.model.release.Version;
import java.time.LocalDate;
import java.util.Map;
import java.util.Set;

/**
 * What a repository's tags tell one changelog. In a shallow clone they tell nothing.
 *
 * @param names of all tags, of whatever package
 * @param days when each listed release's tagged commit was made, in UTC
 * @param unlisted by their names, the final releases in HEAD that the changelog does not list
 * @param beyondHead whether HEAD lacks some release's tag, so that more than one branch was fetched
 */
public record Tags(
    Set<String> names,
    Map<ReleaseId, LocalDate> days,
    Map<String, Unlisted> unlisted,
    boolean beyondHead) {
  public static final Tags UNKNOWN = new Tags(Set.of(), Map.of(), Map.of(), false);

  public record Unlisted(Version version, LocalDate day) {}
}
