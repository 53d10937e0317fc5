package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.Facts;
import changelogls.facts.PullRequest;
import changelogls.facts.git.TestRepository;
import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.lint.RuleFailures;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.workspace.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded, as {@link PropertiesTest} is, and with facts from all three sources. */
public class FactPropertiesTest {
  /** The rules that find nothing without facts. */
  public static final Set<String> RULES =
      Set.of(
          "pr-not-found",
          "pr-not-merged",
          "pr-is-issue",
          "pr-mismatch",
          "pr-reverted",
          "entry-after-release",
          "author-mismatch",
          "sig-missing",
          "draft-drift");

  private static final int SEEDS = Integer.getInteger("seeds", 150);
  private static final List<String> LINES =
      List.of(
          "## Unreleased",
          "## 1.0.0",
          "## 1.0.0",
          "## 0.9.0",
          "### Fixed",
          "### Feature",
          "- Fixed a cache leak. (#1, @ada)",
          "- Fixed a cache leak. ({pr 8}, {by ada}) [SIG Apps]",
          "- Added a race detector. (#1, @bo) [SIG Node]",
          "- Undone later. (#2)",
          "- Sorted the search results by date. (#3)",
          "- Late. ({pr 3})",
          "  - Nested. (#3, @ada)",
          "- Open. (#4, @bo)",
          "- Closed. (#5)",
          "- Issue. ({pr 6})",
          "- Missing. ([#7])",
          "[#7]: {U}/pull/7",
          "- Mixed. ([#1]({U}/pull/7), @ada)");

  @Test
  void afterAnyEditsFindingsEqualThoseOfAFreshParseWithFreshFacts(@TempDir Path folder) {
    Facts facts = facts(folder);
    Project project = Invariants.ALL_RULES.with(facts);
    Set<String> reported = new TreeSet<>();
    try (RuleFailures failures = new RuleFailures()) {
      for (int seed = 0; seed < SEEDS; seed++) {
        RandomChangelogs edits = new RandomChangelogs(seed);
        Report report = project.check(Changelog.parse(document(new Random(seed))));
        for (int i = 0; i < 12; i++) {
          report.findings().forEach(finding -> reported.add(finding.rule()));
          String text = report.changelog().text().toString();
          Edit edit = edits.edit(text);
          try {
            Invariants.rangesLieInTheText(report);
            // Equal facts in a new object have remembered nothing.
            report =
                Invariants.incrementalEqualsFresh(
                    report, edit, project.with(facts.and(Facts.NONE)));
            assertThat(failures.logged).isEmpty();
          } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("seed " + seed + ", " + edit + " of\n" + text, e);
          }
        }
        String fixed = FixAll.inFile(report).report().text().toString();
        assertThat(FixAll.inFile(project.check(Changelog.parse(fixed))).edits())
            .as(fixed)
            .isEmpty();
      }
    }
    assertThat(reported).containsAll(RULES);
  }

  private static String document(Random random) {
    return Sample.expand(
        random.ints(15, 0, LINES.size()).mapToObj(LINES::get).collect(Collectors.joining("\n")));
  }

  private static Facts facts(Path folder) {
    TestRepository repository = Known.repository(folder);
    repository.write("CHANGELOG.md", "## 1.0.0\n\n- Fixed a cache leak. (#1, @ada)\n");
    repository.commit("Fix a cache leak (#1)");
    repository.commit("Sort the search results by date (#10)");
    repository.revert(repository.commit("Try something (#2)"));
    repository.tag("v1.0.0");
    repository.commit("Come late (#3)");
    Known gitHub =
        new Known()
            .pr(4, PullRequest.State.OPEN)
            .pr(5, PullRequest.State.CLOSED)
            .pr(6, PullRequest.State.ISSUE)
            .missing(7);
    return Known.at(repository.changelog(), "## 1.0.0\n- a (#3)\n")
        .and(gitHub.onGitHub())
        .and(
            Known.draft(
                Known.note(1, "Fix a cache leak", "ada", "node"),
                Known.note(9, "Add a race detector", "bo", "node")));
  }
}
