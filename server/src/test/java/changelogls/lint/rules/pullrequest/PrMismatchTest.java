package changelogls.lint.rules.pullrequest;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.Sample;
import changelogls.config.Severity;
import changelogls.facts.git.TestRepository;
import changelogls.lint.Finding;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrMismatchTest {
  @TempDir Path folder;
  private TestRepository repository;

  @BeforeEach
  void mergeThree() {
    repository = Known.repository(folder.resolve("app"));
    repository.commit("Sort the search results by date (#11)");
    repository.commit("Cache parsed templates between builds (#12)");
    repository.commit("Upgrade the test runner (#13)");
  }

  private RuleCheck rule(String text) {
    return Known.check("pr-mismatch", Known.at(repository.changelog(), text));
  }

  private void finds(String entries) {
    String marked = "## Unreleased\n\n" + entries;
    rule(marked).findsButLeaves(marked);
  }

  @Test
  void offersThePullRequestWhoseTitleTheEntryHas() {
    repository.tag("v1.0.0");
    String text =
        """
        ## 1.0.0

        - Parsed templates are now cached between builds. («#13»)
        """;
    rule(text).offers("Change #13 to #12", text, text.replace("«#13»", "#12"));
  }

  @Test
  void findsANumberCopiedFromTheLineAbove() {
    finds(
        """
        - Sorted the search results by date. (#11)
        - Cached parsed templates between builds. («#11»)
        """);
  }

  @Test
  void otherWordsIssuesAndCitedPullRequestsAreFine() {
    finds("- The newest hits come first. (#11)\n");
    finds("- Cached parsed templates between builds. (#7)\n");
    finds("- Cached parsed templates between builds. (#13, #11)\n");
    finds(
        """
        - Cached parsed templates between builds. (#12)
        - Cached parsed templates between builds on Windows too. (#13)
        """);
  }

  @Test
  void anEntryThatCameWithThePullRequestThatItCreditsIsFine() {
    String entry = "- Cached parsed templates between builds. (#14)\n";
    repository.write("CHANGELOG.md", "## Unreleased\n\n" + entry);
    repository.commit("Rework the loader (#14)");
    finds(entry);
  }

  @Test
  void aTitleFromAnEarlierReleaseIsNotOffered() {
    repository.tag("v1.0.0");
    repository.commit("Rework the loader (#14)");
    finds(
        """
        - Cached parsed templates between builds. (#14)

        ## 1.0.0

        - First release.
        """);
  }

  @Test
  void findsAGuessedNumberOnceThePullRequestIsMerged() {
    String entry = "- Added a dark theme. (%s)\n";
    String link = "[#14](" + Sample.REPOSITORY + "/pull/14)";
    repository.merge(
        15,
        "ada/theme",
        "Add a dark theme",
        () -> {
          repository.write("CHANGELOG.md", "## Unreleased\n\n" + entry.formatted(link));
          repository.commit("Paint it black");
        });
    finds(entry.formatted("«" + link + "»"));
    finds(entry.formatted(link.replace("pull", "issues")));

    String released = "## 1.0.0\n\n" + entry.formatted(link);
    repository.write("CHANGELOG.md", released);
    repository.commit("Release 1.0.0");
    repository.tag("v1.0.0");
    assertThat(rule(released).findings(released))
        .extracting(Finding::severity)
        .containsExactly(Severity.INFORMATION);
  }

  @Test
  void anOldReleaseWithoutATagIsNotComparedWithNewPullRequests() {
    repository.tag("v1.0.0");
    repository.commit("Cache compiled styles between runs (#14)");
    repository.commit("Rework the loader (#15)");
    String text =
        """
        ## 1.1.0

        - Cached compiled styles between runs. (%s)

        ## 1.0.0
        """;
    rule(text.formatted("#15")).findsButLeaves(text.formatted("«#15»"));
    rule(text.formatted("#13")).findsButLeaves(text.formatted("#13"));
  }
}
