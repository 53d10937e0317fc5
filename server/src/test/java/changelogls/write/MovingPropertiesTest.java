package changelogls.write;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.RandomChangelogs;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Edits;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Seeded. However awkward the file, the edits of a move fit together and lose no text. */
class MovingPropertiesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 300);

  @Test
  void aMoveLosesNoTextOfAnyEntry() {
    for (int seed = 0; seed < SEEDS; seed++) {
      String text = new RandomChangelogs(seed).document();
      try {
        moveEachEntry(Changelog.parse(text));
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("seed " + seed + " gave\n" + text, e);
      }
    }
  }

  private static void moveEachEntry(Changelog changelog) {
    for (Release release : changelog.releases()) {
      for (Entry entry : release.entries()) {
        if (!EntryEdits.canMove(release, entry)) {
          continue;
        }
        if (entry.parent() == null && entry.section().level() > 0) {
          String kind = entry.section().key().equals("fixed") ? "Added" : "Fixed";
          keepsEntries(changelog, EntryEdits.moveToSection(changelog, release, entry, kind));
        }
        if (!release.isPending() && !release.isPreamble()) {
          keepsEntries(
              changelog,
              EntryEdits.moveToRelease(changelog, release, entry, changelog.pendingFor(release)));
        }
      }
    }
  }

  private static void keepsEntries(Changelog changelog, List<Edit> edits) {
    String after = Edits.apply(changelog.text().toString(), edits).replaceAll("\\s", "");
    for (Release release : changelog.releases()) {
      for (Entry entry : release.entries()) {
        Block head = entry.head().block();
        head.text()
            .of(head.source())
            .lines()
            .forEach(line -> assertThat(after).contains(line.replaceAll("\\s", "")));
      }
    }
  }
}
