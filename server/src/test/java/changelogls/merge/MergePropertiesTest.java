package changelogls.merge;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.RandomChangelogs;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.text.Edits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Merges what two people might do to one changelog. {@code -Dseeds=N} makes the run longer. */
class MergePropertiesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 300);
  private static final List<String> KINDS = List.of("Added", "Changed", "Fixed");
  private static final String PENDING = "Unreleased";

  /** The number identifies it; the words change with each edit. */
  private record Note(int number, String release, String kind, int edits) {}

  /** One person's copy of the changelog. */
  private static final class Copy {
    final Random random;
    final List<Note> notes = new ArrayList<>();
    final List<String> releases = new ArrayList<>();
    int nextNumber;

    Copy(Random random, Copy origin, int firstNumber) {
      this.random = random;
      this.nextNumber = firstNumber;
      if (origin != null) {
        notes.addAll(origin.notes);
        releases.addAll(origin.releases);
      }
      for (int steps = 1 + random.nextInt(origin == null ? 20 : 6); steps > 0; steps--) {
        change();
      }
    }

    void change() {
      int choice = notes.isEmpty() ? 0 : random.nextInt(9);
      String kind = KINDS.get(random.nextInt(KINDS.size()));
      int at = random.nextInt(Math.max(1, notes.size()));
      Note note = choice < 5 ? null : notes.get(at);
      switch (choice) {
        case 5 -> notes.remove(at);
        case 6 -> notes.set(at, new Note(note.number, note.release, kind, note.edits));
        case 7 -> notes.set(at, new Note(note.number, note.release, note.kind, nextNumber++));
        case 8 -> release("1." + nextNumber++ + ".0");
        default ->
            notes.add(random.nextInt(notes.size() + 1), new Note(nextNumber++, PENDING, kind, 0));
      }
    }

    void release(String version) {
      releases.add(0, version);
      notes.replaceAll(
          n -> n.release.equals(PENDING) ? new Note(n.number, version, n.kind, n.edits) : n);
    }

    String text(long style) {
      StringBuilder text = new StringBuilder("# Changelog\n");
      for (String release : Stream.concat(Stream.of(PENDING), releases.stream()).toList()) {
        List<Note> own = notes.stream().filter(note -> note.release.equals(release)).toList();
        if (own.isEmpty() && release.equals(PENDING) && style % 2 == 0) {
          continue;
        }
        text.append("\n## ").append(release).append('\n');
        for (String kind : KINDS) {
          List<String> lines =
              own.stream().filter(n -> n.kind.equals(kind)).map(Copy::line).toList();
          if (!lines.isEmpty()) {
            text.append("\n### " + kind + "\n\n" + String.join(style % 3 == 0 ? "\n" : "", lines));
          }
        }
      }
      return text.toString();
    }

    static String line(Note note) {
      String detail = note.number % 4 == 0 ? "  - Detail of part" + note.number + ".\n" : "";
      return "- Changed part%d, take %d. (#%1$d)\n".formatted(note.number, note.edits) + detail;
    }

    Optional<Note> find(int number) {
      return notes.stream().filter(note -> note.number == number).findFirst();
    }
  }

  @Test
  void everyChangeOfEitherSideHolds() {
    int clean = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Copy base = new Copy(random, null, 1);
      Copy ours = new Copy(random, base, 100);
      Copy theirs = new Copy(random, base, 200);
      ChangelogMerge merge = ChangelogMerge.of(base.text(seed), ours.text(seed), theirs.text(seed));
      ChangelogMerge swapped =
          ChangelogMerge.of(base.text(seed), theirs.text(seed), ours.text(seed));
      String story =
          String.join(
              "\n~~~\n",
              "seed " + seed,
              base.text(seed),
              ours.text(seed),
              theirs.text(seed),
              merge.text());
      assertThat(swapped.conflicts()).as(story).isEqualTo(merge.conflicts());
      for (Copy side : List.of(ours, theirs)) {
        for (Note note : side.notes) {
          if (base.find(note.number).map(old -> old.edits != note.edits).orElse(true)) {
            assertThat(merge.text()).as(story).contains(Copy.line(note).lines().toList());
          }
        }
      }
      if (merge.conflicts() == 0) {
        clean++;
        List<Note> result = read(merge.text());
        assertThat(read(swapped.text())).as(story).containsExactlyInAnyOrderElementsOf(result);
        checkCleanResult(base, ours, theirs, result, story);
      }
    }
    assertThat(clean).isGreaterThan(SEEDS * 3 / 4);
  }

  private static void checkCleanResult(
      Copy base, Copy ours, Copy theirs, List<Note> result, String story) {
    Set<Integer> kept = new HashSet<>();
    for (Copy side : List.of(ours, theirs)) {
      for (Note note : side.notes) {
        if (base.find(note.number).isEmpty()) {
          assertThat(result).as(story).containsOnlyOnce(note);
          kept.add(note.number);
        } else if (ours.find(note.number).isPresent() && theirs.find(note.number).isPresent()) {
          kept.add(note.number);
        }
      }
    }
    assertThat(result.stream().map(Note::number).collect(Collectors.toSet()))
        .as(story)
        .isEqualTo(kept);
  }

  private static List<Note> read(String text) {
    List<Note> notes = new ArrayList<>();
    for (Release release : Changelog.parse(text).releases()) {
      for (Entry entry : release.entries()) {
        if (entry.parent() == null) {
          int edits =
              Integer.parseInt(entry.head().source().replaceAll("(?s).*take (\\d+).*", "$1"));
          int number = entry.citations().get(0).number();
          assertThat(entry.children()).hasSize(number % 4 == 0 ? 1 : 0);
          notes.add(new Note(number, release.name(), entry.section().title(), edits));
        }
      }
    }
    return notes;
  }

  /**
   * Each line has a name, such as "n12", and an edit gives it a new one. Bullets are added,
   * deleted, edited, moved and nested without regard to which entry a line belongs to.
   */
  @Test
  void noLineIsSilentlyLostRepeatedOrBroughtBack() {
    int clean = 0;
    for (int seed = 0; seed < SEEDS * 5; seed++) {
      Random random = new Random(seed);
      List<String> lines = new ArrayList<>(List.of("## Unreleased\n", "- Added n0 for w0."));
      IntStream.range(1, 5).forEach(number -> lines.add(namedLine(random, number)));
      String base = String.join("\n", lines) + "\n";
      String ours = withChangedLines(lines, random, 10, true);
      String theirs = withChangedLines(lines, random, 20, false);
      ChangelogMerge merge = ChangelogMerge.of(base, ours, theirs);
      if (merge == null || merge.conflicts() > 0) {
        continue;
      }
      clean++;
      Set<String> expected = new HashSet<>(namesIn(ours + theirs));
      expected.removeIf(
          name ->
              namesIn(base).contains(name)
                  && !(namesIn(ours).contains(name) && namesIn(theirs).contains(name)));
      // A bullet that only names a group is repeated or dropped as its entries need it.
      List<String> result = new ArrayList<>(namesIn(merge.text()));
      for (String name : namesIn(base)) {
        if (Stream.of(base, ours, theirs)
            .allMatch(Pattern.compile("- " + name + ":?\n(  and .*\n)* +- ").asPredicate())) {
          expected.remove(name);
          result.removeIf(name::equals);
        }
      }
      assertThat(result)
          .as("seed %d%n%s~~~%n%s~~~%n%s~~~%n%s", seed, base, ours, theirs, merge.text())
          .containsExactlyInAnyOrderElementsOf(expected);
    }
    assertThat(clean).isGreaterThan(SEEDS * 5 / 2);
  }

  private static String namedLine(Random random, int number) {
    List<String> forms =
        List.of("- Added n%d for w%1$d.", "  - Detail n%d w%1$d.", "- n%d:", "- n%d", "  and n%d");
    return forms.get(random.nextInt(forms.size())).formatted(number);
  }

  private static String withChangedLines(
      List<String> base, Random random, int firstNumber, boolean mayRelease) {
    List<String> lines = new ArrayList<>(base);
    for (int step = random.nextInt(3); step >= 0; step--) {
      int at = 2 + random.nextInt(lines.size() - 2);
      String line = lines.get(at);
      switch (random.nextInt(mayRelease ? 6 : 5)) {
        case 0 -> lines.add(at, namedLine(random, firstNumber + step));
        case 1 -> lines.remove(at);
        case 2 -> lines.set(at, line.replaceFirst("n\\d+", "n" + (firstNumber + step)));
        case 3 -> lines.add(2 + random.nextInt(lines.size() - 2), lines.remove(at));
        case 4 -> lines.set(at, line.startsWith("-") ? "  " + line : line.replace("  -", "-"));
        default -> lines.set(0, "## 1.0.0\n");
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static List<String> namesIn(String text) {
    return Pattern.compile("n\\d+").matcher(text).results().map(MatchResult::group).toList();
  }

  @Test
  void anUnchangedSideGivesTheOtherByteForByte() {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomChangelogs random = new RandomChangelogs(seed);
      String body = random.document();
      String edited = body;
      for (int i = 0; i < 4; i++) {
        edited = Edits.apply(edited, List.of(random.edit(edited)));
      }
      String base = "## 9.0.0\n\n" + body;
      String other = "## 9.0.0\n\n" + edited;
      assertThat(ChangelogMerge.of(base, base, other)).isEqualTo(new ChangelogMerge(other, 0));
      // A blank line on top keeps the texts from being equal, so that every part is looked at.
      assertThat(ChangelogMerge.of(base, "\n" + base, other))
          .as("seed %d", seed)
          .isEqualTo(new ChangelogMerge("\n" + other, 0));
      assertThat(ChangelogMerge.of(base, other, "\n" + base))
          .as("seed %d", seed)
          .isEqualTo(new ChangelogMerge("\n" + other, 0));
    }
  }
}
