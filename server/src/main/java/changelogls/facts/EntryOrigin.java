package changelogls.facts;

import changelogls.model.Passage;
import changelogls.model.release.ReleaseId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How an entry came into the changelog, followed back through moves and rewordings.
 *
 * @param commit an abbreviated hash; null if the entry is not committed yet
 * @param pullRequest the one that merged that commit, or 0
 * @param late whether it came with a change that the tag of its release lacks
 * @param firstRelease for a late entry, the first listed release whose tag has the commit
 * @param unreleased for a late entry, whether it is sure that no release has its change
 */
public record EntryOrigin(
    @Nullable String commit,
    int pullRequest,
    boolean late,
    @Nullable ReleaseId firstRelease,
    boolean unreleased) {

  /**
   * Names an entry by its release and its first passage.
   *
   * @param release null for a pending release
   */
  public record Key(@Nullable ReleaseId release, long fingerprint) {
    public static Key of(@Nullable ReleaseId release, Passage head) {
      return new Key(release, head.fingerprint());
    }

    // Written out because a record's generated methods are slow to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && fingerprint == that.fingerprint
          && Objects.equals(release, that.release);
    }

    @Override
    public int hashCode() {
      return Long.hashCode(fingerprint);
    }
  }
}
