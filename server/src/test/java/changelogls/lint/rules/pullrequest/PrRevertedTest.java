package changelogls.lint.rules.pullrequest;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.git.TestRepository;
import changelogls.lint.Finding;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrRevertedTest {
  @TempDir Path folder;
  private TestRepository repository;
  private String cache;

  @BeforeEach
  void mergeTwo() {
    repository = Known.repository(folder.resolve("app"));
    repository.commit("Fix a leak (#1)");
    cache = repository.commit("Add a cache (#2)");
  }

  private RuleCheck rule(String text) {
    return Known.check("pr-reverted", Known.at(repository.changelog(), text));
  }

  private void finds(String marked) {
    rule(marked).findsButLeaves(marked);
  }

  @Test
  void aRevertCountsForPendingEntriesAndLaterTags() {
    repository.revert(cache);
    finds(
        """
        ## Unreleased
        - A leak (#1)
        - A cache («{pr 2}»)
        """);
    finds("- A cache («#2»)\n");
    repository.tag("v1.0.0");
    String text =
        """
        ## 1.0.0
        - A leak (#1)
        - A cache («#2»)
        """;
    finds(text);
    rule(text)
        .offers(
            "Remove this entry",
            text,
            """
        ## 1.0.0
        - A leak (#1)
        """);
  }

  @Test
  void aRevertAfterTheReleaseIsFine() {
    repository.tag("v1.0.0");
    repository.revert(cache);
    finds(
        """
        ## 1.0.0
        - A cache (#2)
        """);
    finds("- A cache (#2)\n");
  }

  @Test
  void aRevertThatEditedTheChangelogAndKeptTheEntryIsFine() {
    String text =
        """
        ## Unreleased
        - A smaller cache (#2)
        """;
    repository.write("CHANGELOG.md", text);
    repository.commit("Revert \"Add a cache (#2)\" (#3)");
    finds(text);
  }

  @Test
  void aRevertThatRemovedTheEntryStillCounts() {
    repository.write("CHANGELOG.md", "## Unreleased\n");
    repository.commit("Revert \"Add a cache (#2)\" (#3)");
    finds(
        """
        ## Unreleased
        - A cache («#2»)
        """);
  }

  @Test
  void anEntryThatWasWordedAnewAfterItsRemovalIsFine() {
    String first = "## Unreleased\n- A cache (#2)\n";
    repository.write("CHANGELOG.md", first);
    repository.commit("Write the notes");
    repository.write("CHANGELOG.md", "## Unreleased\n");
    repository.commit("Revert \"Add a cache (#2)\" (#3)");
    repository.write("CHANGELOG.md", first);
    repository.commit("Resolve a conflict");
    finds(first.replace("#2", "«#2»"));

    String second = first.replace("A cache", "An optional cache");
    repository.write("CHANGELOG.md", second);
    repository.commit("Keep results on request");
    finds(second);
  }

  @Test
  void aRevertListedUnderTheSameNumberIsFine() {
    repository.revert(cache);
    finds(
        """
        ## Unreleased
        - Add a cache (#2)
        - Revert "Add a cache" (#2)
        """);
  }

  @Test
  void aReappliedChangeIsFine() {
    repository.revert(repository.revert(cache));
    finds(
        """
        ## Unreleased
        - A cache (#2)
        """);
  }

  @Test
  void aChangelogThatTellsOfTheRevertIsFine() {
    repository.commit("Revert \"Add a cache (#2)\" (#3)");
    String text =
        """
        ## Unreleased
        - A cache («#2»)
        """;
    assertThat(rule(text).findings(text))
        .extracting(Finding::message)
        .containsExactly("#2 was reverted by #3. Remove the entry.");
    finds(
        """
        ## Unreleased
        - A cache (#2)
        - No cache after all (#3)
        """);
    finds(
        """
        ## Unreleased
        - Reverted #2
        - Faster (#1, #2)
        - Elsewhere (other/repo#2)
        """);
  }

  @Test
  void shallowClonesAndOtherRepositoriesProveNothing() {
    repository.revert(cache);
    finds(
        """
        ## Unreleased
        - A cache ([#2](https://github.com/other/repo/pull/2))
        """);
    repository = repository.cloneTo(folder.resolve("shallow"), "--depth", "2");
    finds(
        """
        ## Unreleased
        - A cache (#2)
        """);
  }

  @Test
  void onGitLabOnlyMergeRequestsAreJudged() {
    repository = TestRepository.create(folder.resolve("lab"));
    repository.git("remote", "add", "origin", "https://gitlab.example.org/acme/app");
    repository.revert(repository.commit("Add a cache (!2)"));
    finds(
        """
        ## Unreleased
        - A cache («!2»)
        - An issue (#2)
        """);
  }
}
