package changelogls.assist.actions;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Invariants;
import changelogls.Sample;
import changelogls.assist.OpenChangelog;
import changelogls.lint.Finding;
import changelogls.lint.Fix;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Labels;
import changelogls.model.Release;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Applies a sample of every offered action and fix, and checks with commonmark-java that each one
 * changes only its target. It reads the project's samples, or the folder in {@code -Dcorpus}.
 */
class OfferedChangesTest {
  private static final String FOLDER = System.getProperty("corpus", "src/test/resources/styles");

  /** How many places in each file are tried, for each kind of change. */
  private static final int PLACES = Integer.getInteger("places", 12);

  private final Random random = new Random(1);
  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<String> faults = new ArrayList<>();
  private Path file;
  private Changelog changelog;

  @Test
  void eachChangesOnlyItsTarget() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(FOLDER))) {
      for (Path path : files.filter(p -> p.toString().matches(".*\\.(md|txt)")).sorted().toList()) {
        file = path;
        // The project's samples mark their faults with an arrow.
        changelog =
            Changelog.parse(Sample.expand(Files.readString(path)).replaceAll(" ← [a-z-]+", ""));
        tryActions();
        tryFixes();
      }
    }
    if (System.getProperty("corpus") != null) {
      faults.forEach(System.err::println);
      System.err.println("Changes applied: " + counts);
    } else {
      assertThat(counts).containsKeys("move to a section", "move to a release", "sort", "ignore");
    }
    assertThat(counts).isNotEmpty();
    assertThat(faults).isEmpty();
  }

  private void tryActions() {
    List<Span> entries = new ArrayList<>();
    List<Span> blocks = new ArrayList<>();
    List<Span> mentions = new ArrayList<>();
    List<Span> headings = new ArrayList<>();
    for (Release release : changelog.releases()) {
      int origin = changelog.startOf(release);
      release
          .sections()
          .forEach(
              section ->
                  section.entries().forEach(entry -> entries.add(entry.span().shift(origin))));
      if (release.isPending()) {
        headings.add(new Span(origin, origin));
      }
    }
    changelog.forEachPassage(
        (passage, origin) -> {
          if (passage.block().text().length() > 0) {
            blocks.add(passage.block().text().shift(origin));
          }
          passage.mentions().stream()
              .filter(mention -> mention.link() == null || mention.link().form() == Link.Form.URL)
              .forEach(mention -> mentions.add(mention.span().shift(origin)));
        });
    sample(entries).forEach(this::tryEntry);
    for (Span block : sample(blocks)) {
      check(
          "ignore",
          block,
          KeepingMeaningTest.ignoring(changelog, block),
          RenderedEdit::changesNothing);
    }
    for (Span mention : sample(mentions)) {
      for (Action action : LinkActions.at(KeepingMeaningTest.opened(changelog), mention)) {
        check("link", mention, action.edits(), RenderedEdit::changesOnlyWhatItTouches);
      }
    }
    for (Span heading : headings) {
      for (Action action : ReleaseActions.at(changelog, heading, LocalDate.of(2100, 1, 1))) {
        check("release", heading, action.edits(), RenderedEdit::changesOnlyWhatItTouches);
      }
    }
  }

  private void tryEntry(Span span) {
    OpenChangelog opened = KeepingMeaningTest.opened(changelog);
    Release release = changelog.releaseAt(span.start());
    int origin = changelog.startOf(release);
    Entry entry = release.entryAt(span.start() - origin);
    Span cursor = new Span(span.start(), span.start());
    // A label on the entry's last line is rendered as part of it, but is meant to stay behind.
    if (Labels.lastLineIsLabel(release, entry)) {
      return;
    }
    Function<RenderedEdit, String> moves =
        edit -> edit.isOneListItem(span) ? edit.onlyMoves(span) : edit.keepsTheText(null);
    List<Action> offers = new ArrayList<>(MoveActions.at(opened, cursor));
    Collections.shuffle(offers, random);
    offers.stream()
        .limit(2)
        .forEach(offer -> check("move to a section", span, offer.edits(), moves));
    for (Action action : SortAction.at(opened, cursor)) {
      check("sort", span, action.edits(), RenderedEdit::onlyReorders);
    }
    check(
        "remove",
        span,
        EntryEdits.removeFromFile(changelog, release, entry),
        edit -> removes(edit, span));
    // Only a release nearby is tried, because all that lies between the two has to be rendered.
    int index = changelog.indexOf(release);
    if (!release.isDraft() && index > 0 && EntryEdits.canMove(release, entry)) {
      Release above = changelog.releases().get(index - 1);
      Release to = above.isPreamble() ? changelog.pendingFor(release) : above;
      if (!release.equals(to)) {
        check(
            "move to a release",
            span,
            EntryEdits.moveToRelease(changelog, release, entry, to),
            moves);
      }
    }
  }

  private void tryFixes() {
    Map<String, List<Finding>> byRule =
        Invariants.ALL_RULES.check(changelog).findings().stream()
            .collect(Collectors.groupingBy(Finding::rule, TreeMap::new, Collectors.toList()));
    byRule.values().stream()
        .flatMap(findings -> sample(findings).stream())
        .forEach(
            finding -> {
              for (Fix fix : finding.fixes()) {
                if (fix.safety() == Fix.Safety.OFFERED) {
                  check(
                      "fix " + finding.rule(),
                      finding.span(),
                      fix.edits(changelog, finding),
                      finding.rule().equals("duplicate-section")
                          ? RenderedEdit::onlyReorders
                          : RenderedEdit::changesOnlyWhatItTouches);
                }
              }
            });
  }

  private static String removes(RenderedEdit edit, Span span) {
    return edit.isOneListItem(span) ? edit.onlyRemoves(span) : edit.keepsTheText(span);
  }

  private void check(String name, Span at, List<Edit> edits, Function<RenderedEdit, String> test) {
    if (edits.isEmpty()) {
      return;
    }
    counts.merge(name, 1, Integer::sum);
    String fault = test.apply(new RenderedEdit(changelog, edits));
    if (!fault.isEmpty()) {
      faults.add(
          "%s:%d: %s, edits on lines %s: %s"
              .formatted(
                  file,
                  line(at),
                  name,
                  edits.stream().limit(3).map(edit -> line(edit.span())).toList(),
                  fault.replace('\n', ' ')));
    }
  }

  private int line(Span span) {
    return changelog.text().position(span.start()).line() + 1;
  }

  private <T> List<T> sample(List<T> all) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(PLACES, shuffled.size()));
  }
}
