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
 * @param inHead the listed releases whose tags HEAD has
 * @param unlisted by their names, the final releases in HEAD that this file should list and does
 *     not
 * @param beyondHead whether HEAD lacks some release's tag, so that more than one branch was fetched
 */
public record Tags(
    Set<String> names,
    Map<ReleaseId, LocalDate> days,
    Set<ReleaseId> inHead,
    Map<String, Unlisted> unlisted,
    boolean beyondHead) {
  public static final Tags UNKNOWN = new Tags(Set.of(), Map.of(), Set.of(), Map.of(), false);

  /** Whether the release is a patch whose tag HEAD lacks, as on a maintenance branch. */
  public boolean isOnMaintenanceBranch(ReleaseId release) {
    return days.containsKey(release)
        && !inHead.contains(release)
        && release.version().number(2) > 0;
  }

  public record Unlisted(Version version, LocalDate day) {}
}
