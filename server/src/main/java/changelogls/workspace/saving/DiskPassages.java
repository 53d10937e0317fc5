package changelogls.workspace.saving;

import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Release;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The passages that came from disk, on opening a file or later. They are known by their content, so
 * that moving an entry, or changing it and changing it back, does not make it the user's.
 */
final class DiskPassages {
  /** By fingerprint, the most copies that any one release had. */
  private final Map<Long, Integer> copies = new HashMap<>();

  /** Counted only when needed, since most users never edit an old release. */
  private @Nullable Changelog uncounted;

  DiskPassages(Changelog opened) {
    this.uncounted = opened;
  }

  synchronized void add(Changelog onDisk) {
    count();
    uncounted = onDisk;
  }

  /** The indexes of a release's passages that the disk never had, or not that often. */
  synchronized BitSet newIn(Release release) {
    count();
    BitSet indexes = new BitSet();
    Map<Long, Integer> seen = new HashMap<>();
    List<Passage> passages = release.passages().list();
    for (int i = 0; i < passages.size(); i++) {
      long fingerprint = passages.get(i).fingerprint();
      indexes.set(
          i, seen.merge(fingerprint, 1, Integer::sum) > copies.getOrDefault(fingerprint, 0));
    }
    return indexes;
  }

  private void count() {
    for (Release release : uncounted == null ? List.<Release>of() : uncounted.releases()) {
      Map<Long, Integer> seen = new HashMap<>();
      for (Passage passage : release.passages().list()) {
        long fingerprint = passage.fingerprint();
        copies.merge(fingerprint, seen.merge(fingerprint, 1, Integer::sum), Math::max);
      }
    }
    uncounted = null;
  }
}
