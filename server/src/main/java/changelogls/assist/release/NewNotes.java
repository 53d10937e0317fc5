package changelogls.assist.release;

import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Placeholders;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.ReleaseId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells a change that adds to a changelog from one that only corrects or rearranges it. */
public final class NewNotes {
  /** A note that shares so many words with one that is gone is that note, reworded. */
  private static final double REWORDED = 0.6;

  /** Bounds the comparisons after a change that rewrites the whole file. */
  private static final int MAX_COMPARED = 500;

  private NewNotes() {}

  /** Whether {@code now} has a new release, or a new note in a pending or the newest release. */
  public static boolean existIn(Changelog now, Changelog before) {
    ReleaseId newest = now.published().isEmpty() ? null : now.published().get(0).id();
    if (newest != null
        && now.published().size() > before.published().size()
        && before.published().stream().noneMatch(old -> newest.equals(old.id()))) {
      return true;
    }
    List<Release> open = new ArrayList<>(now.pendingReleases());
    now.timelines().stream()
        .filter(timeline -> timeline.pending().isEmpty())
        .forEach(timeline -> open.add(timeline.published().get(0).release()));
    List<Passage> oldNotes = notesIn(before.releases());
    List<Passage> notes = notesIn(now.releases());
    List<Passage> gone = without(oldNotes, notes);
    List<Passage> compared = gone.subList(0, Math.min(gone.size(), MAX_COMPARED));

    Set<Long> inOpen = new HashSet<>();
    notesIn(open).forEach(note -> inOpen.add(note.fingerprint()));
    // A note that an older release has too, such as "Updated dependencies", may be new here.
    return without(notes, oldNotes).stream()
        .filter(note -> inOpen.contains(note.fingerprint()))
        .anyMatch(note -> compared.stream().noneMatch(old -> rewords(note, old)));
  }

  /** A follow-up that adds its number to an entry has an entry. */
  private static boolean rewords(Passage note, Passage old) {
    return note.wording().likeness(old.wording()) >= REWORDED
        && note.references().stream().allMatch(reference -> isIn(old, reference));
  }

  private static boolean isIn(Passage passage, Reference reference) {
    return passage.references().stream().anyMatch(reference::sameAs);
  }

  /** Each of {@code others} cancels one copy. */
  private static List<Passage> without(List<Passage> notes, List<Passage> others) {
    Map<Long, Integer> counts = new HashMap<>();
    others.forEach(other -> counts.merge(other.fingerprint(), 1, Integer::sum));
    List<Passage> left = new ArrayList<>();
    for (Passage note : notes) {
      if (counts.merge(note.fingerprint(), -1, Integer::sum) < 0) {
        left.add(note);
      }
    }
    return left;
  }

  private static List<Passage> notesIn(List<Release> releases) {
    return releases.stream()
        .flatMap(release -> release.passages().list().stream())
        .filter(one -> one.block().isProse() && one.heading() == null)
        .filter(one -> Placeholders.meaningOf(one) == null)
        .toList();
  }
}
