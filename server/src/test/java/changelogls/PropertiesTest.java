package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.lint.RuleFailures;
import changelogls.lint.rules.Rules;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Edits;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Seeded. For a longer run, raise the number of seeds with {@code -Dseeds=N}. */
class PropertiesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 400);
  private static final int EDITS = 15;

  @Test
  void afterAnyEditsModelAndFindingsEqualThoseOfAFreshParse() {
    Set<String> reported = new TreeSet<>();
    try (RuleFailures failures = new RuleFailures()) {
      for (int seed = 0; seed < SEEDS; seed++) {
        RandomChangelogs random = new RandomChangelogs(seed);
        Report report = Invariants.ALL_RULES.check(Changelog.parse(random.document()));
        for (int i = 0; i < EDITS; i++) {
          String text = report.changelog().text().toString();
          Edit edit = random.edit(text);
          try {
            report = Invariants.incrementalEqualsFresh(report, edit);
            Invariants.rangesLieInTheText(report);
            assertThat(failures.logged).isEmpty();
          } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("seed " + seed + ", " + edit + " of\n" + text, e);
          }
          report.findings().forEach(finding -> reported.add(finding.rule()));
        }
      }
    }
    reported.addAll(FactPropertiesTest.RULES);
    // It reads no changelog. MapInvalidTest damages maps in the same way.
    reported.add("map-invalid");
    assertThat(reported).as("the rules that lines.txt exercises").containsAll(Rules.names());
  }

  @Test
  void safeFixesLoseNothingAndSettle() {
    for (int seed = 0; seed < 4 * SEEDS; seed++) {
      RandomChangelogs random = new RandomChangelogs(seed);
      String text = random.document();
      for (int i = seed % 4; i > 0; i--) {
        text = Edits.apply(text, List.of(random.edit(text)));
      }
      try {
        Invariants.safeFixesLoseNothingAndSettle(Invariants.ALL_RULES.check(Changelog.parse(text)));
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("seed " + seed + " gave\n" + text, e);
      }
    }
  }

  @Test
  void stepsLabelsAndMarkersAreNeverRemoved() {
    for (int seed = 0; seed < SEEDS; seed++) {
      String text = new RandomChangelogs(seed).deliberateRepeats();
      Report report = Invariants.ALL_RULES.check(Changelog.parse(text));
      assertThat(FixAll.inFile(report).edits()).as("seed %d gave%n%s", seed, text).isEmpty();
    }
  }
}
