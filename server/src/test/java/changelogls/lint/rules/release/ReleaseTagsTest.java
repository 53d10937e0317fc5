package changelogls.lint.rules.release;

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

/** What release-date, release-link and release-missing find with git. */
class ReleaseTagsTest {
  private static final String DATED =
      """
      ## 1.2.0 - %s

      ## 1.1.0 - %s

      ## 1.0.0 - %s
      """;
  private static final String LINKED =
      """
      ## [1.3.0](%1$s/releases/tag/v1.3.0)

      ## [1.2.0](%1$s/releases/tag/v1.2.0)

      ## [1.1.0](%1$s/releases/tag/%2$s)

      ## [1.0.0](%1$s/releases/tag/v1.0.0)
      """;

  @TempDir Path folder;
  private TestRepository repository;

  @BeforeEach
  void tagThree() {
    repository = Known.repository(folder.resolve("app"));
    repository.releaseOn("2024-01-10", "v1.0.0");
    repository.releaseOn("2024-04-10", "v1.1.0");
    repository.releaseOn("2024-08-10", "v1.2.0");
  }

  private RuleCheck rule(String name, String text) {
    return Known.check(name, Known.at(repository.changelog(), text));
  }

  private void finds(String name, String marked) {
    rule(name, marked).findsButLeaves(marked);
  }

  private static String linking(String tag) {
    return LINKED.formatted(Sample.REPOSITORY, tag);
  }

  @Test
  void findsAWrongMonth() {
    String text = DATED.formatted("«2024-07-10»", "2024-04-09", "2024-01-10");
    rule("release-date", text)
        .offers("Change to 2024-08-10", text, text.replace("«2024-07-10»", "2024-08-10"));
  }

  @Test
  void aWrongYearIsReportedOnceAtTheReleaseThatHasIt() {
    String text = DATED.formatted("2024-08-10", "«2025-04-10»", "2024-01-10");
    finds("release-date", text);
    rule("release-date", text)
        .offers("Change the year to 2024", text, text.replace("«2025", "2024").replace("»", ""));
  }

  @Test
  void aFewDaysAndAHabitOfTaggingEarlyAreFine() {
    finds("release-date", DATED.formatted("2024-08-01", "2024-04-12", "2024-01-10"));
    finds("release-date", DATED.formatted("2024-09-20", "2024-05-22", "2024-02-21"));
  }

  @Test
  void offersTheTagThatALinkMisspells() {
    finds("release-link", linking("v1.1.0"));
    String text = linking("«release-1.1.0»");
    rule("release-link", text).offers("Change to v1.1.0", text, linking("v1.1.0"));
  }

  @Test
  void findsALinkToATagThatWasNeverMade() {
    repository.git("tag", "-d", "v1.1.0");
    finds("release-link", linking("«v1.1.0»"));
    finds(
        "release-link",
        linking("v1.1.0")
            .replace(
                Sample.REPOSITORY + "/releases/tag/v1.1.0",
                "https://github.com/acme/lib/releases/tag/v1.1.0"));
  }

  @Test
  void findsATaggedVersionWithoutAHeading() {
    finds("release-missing", "## «Unreleased»\n\n## 1.1.0\n\n## 1.0.0\n");
    finds("release-missing", "## «1.2.0» (Unreleased)\n\n## 1.1.0\n\n## 1.0.0\n");
    finds("release-missing", "## Unreleased\n\n## 1.2.0\n\n## 1.1.0\n");
  }

  @Test
  void aLaterTagOfAnotherNumberingIsNoGap() {
    repository.releaseOn("2024-09-10", "v2.0.0");
    repository.releaseOn("2024-10-10", "v1.20.0");
    finds("release-missing", "## 2.0.0\n\n## 1.2.0\n\n## 1.1.0\n\n## 1.0.0\n");
  }

  @Test
  void aTagThatIsNoReleaseOfItsOwnIsNoGap() {
    String older = "## 1.2.0\n\n## 1.1.0\n\n## 1.0.0\n";
    repository.releaseOn("2024-08-20", "v1.2.0.post1");
    finds("release-missing", older);
    repository.releaseOn("2024-09-10", "v1.3.0");
    repository.releaseOn("2024-09-11", "v1.3.1");
    finds("release-missing", "## 1.3.1\n\n" + older);
    finds("release-missing", "## 1.3.0, 1.3.1\n\n" + older);
    finds("release-missing", "## «1.3.0»\n\n" + older);
    repository.releaseOn("2024-12-01", "v1.4.0");
    finds("release-missing", "## 1.4.0\n\n## 1.3.0\n\n" + older);
  }

  @Test
  void aFileForOnePackageOrLineLeavesOtherTagsAlone() {
    String text = "## 1.2.0\n\n## 1.0.0\n";
    Path ofPackage = repository.root().resolve("packages/api/CHANGELOG.md");
    repository.write("packages/api/CHANGELOG.md", text);
    Known.check("release-missing", Known.at(ofPackage, text)).findsButLeaves(text);

    Path ofLine = repository.root().resolve("CHANGELOG-1.1.md");
    Known.check("release-missing", Known.at(ofLine, "## 1.1.0\n")).findsButLeaves("## 1.1.0\n");
    repository.releaseOn("2024-09-10", "v1.1.1");
    Known.check("release-missing", Known.at(ofLine, "## 1.1.0\n")).findsButLeaves("## «1.1.0»\n");
  }

  @Test
  void aCommitThatIsNewerThanTheNextPatchProvesNoDate() {
    repository.releaseOn("2025-06-01", "v1.2.1");
    repository.releaseOn("2024-10-10", "v1.2.2");
    String patches = "## 1.2.2 - 2024-10-10\n\n## 1.2.1 - 2024-09-10\n\n";
    finds("release-date", patches + DATED.formatted("2024-08-10", "2024-04-10", "2024-01-10"));
  }

  @Test
  void aPendingEntryMayRepeatAPatchFromAMaintenanceBranch() {
    String text =
        """
        ## Unreleased

        «- Closed a leak in the pool. (#7)»

        ## 1.2.1

        - Closed a leak in the pool. (#7)

        ## 1.2.0
        """;
    repository.git("checkout", "-b", "stable");
    repository.releaseOn("2024-09-10", "v1.2.1");
    finds("already-released", text);
    repository.git("checkout", "main");
    finds("already-released", text.replaceAll("[«»]", ""));
  }

  private void commitChangelog(String text) {
    repository.write("CHANGELOG.md", text);
    repository.commit("Update the changelog");
  }

  private void findsMissing(String marked, Severity severity) {
    finds("release-missing", marked);
    assertThat(rule("release-missing", marked).findings(marked))
        .extracting(Finding::severity)
        .containsExactly(severity);
  }

  @Test
  void aTagThatNeverHadAHeadingIsOnlyPointedOutWhileItIsTheNewest() {
    finds("release-missing", "## 1.2.0\n\n## 1.0.0\n");
    findsMissing("## «1.1.0»\n\n## 1.0.0\n", Severity.INFORMATION);
  }

  @Test
  void warnsOfAHeadingThatTheFileHadAtItsTag() {
    commitChangelog("## 1.3.0\n\n## 1.2.0\n");
    repository.releaseOn("2024-09-10", "v1.3.0");
    commitChangelog("## 1.4.0\n\n## 1.2.0\n");
    repository.releaseOn("2024-10-10", "v1.4.0");
    findsMissing("## 1.4.0\n\n## «1.2.0»\n", Severity.WARNING);
  }

  @Test
  void aLateDateIsWrongIfTheNextReleaseWasOutByThen() {
    finds("release-date", DATED.formatted("2024-08-10", "«2024-08-14»", "2024-01-10"));
  }

  @Test
  void aReleaseMayCompareFromWhereItsBranchStarted() {
    String text =
        """
        ## [1.2.2](%1$s/compare/«v1.2.0»...v1.2.2)

        ## [1.2.1](%1$s/compare/v1.2.0...v1.2.1)

        ## [1.2.0](%1$s/compare/v1.1.0...v1.2.0)
        """
            .formatted(Sample.REPOSITORY);
    repository.releaseOn("2024-09-10", "v1.2.1");
    finds("release-link", text);
    repository.git("checkout", "-b", "redo", "v1.2.0");
    repository.releaseOn("2024-09-20", "v1.2.2");
    finds("release-link", text.replaceAll("[«»]", ""));
  }

  @Test
  void aHeadingThatWasRenamedIsNotLost() {
    String text = "## %s\n\n- Closed a leak.\n\n## 1.2.0\n";
    commitChangelog(text.formatted("1.3.0"));
    repository.releaseOn("2024-09-10", "v1.3.0");
    commitChangelog(text.formatted("1.3.1"));
    repository.releaseOn("2024-09-20", "v1.3.1");
    finds("release-missing", text.formatted("1.3.1"));
  }

  @Test
  void aNewTagDoesNotHideAHeadingThatWasLostSinceTheLastCommit() {
    commitChangelog("## 1.2.0\n\n## 1.1.0\n\n## 1.0.0\n");
    repository.releaseOn("2024-09-10", "v1.3.0");
    finds("release-missing", "## «Unreleased»\n\n## 1.2.0\n\n## «1.0.0»\n");
  }

  @Test
  void aReleaseMayShipLongAfterItsCommitAndTheFirstMayBeTaggedInHindsight() {
    finds("release-date", DATED.formatted("2024-09-28", "2024-04-10", "2024-01-10"));
    finds("release-date", DATED.formatted("2024-08-10", "2024-04-10", "2023-06-02"));
    finds("release-date", DATED.formatted("«2024-09-10»", "2024-04-10", "2024-01-10"));
  }

  @Test
  void aFileThatLeavesOutVersionsIsFine() {
    repository.releaseOn("2024-09-10", "v1.3.0");
    finds("release-missing", "## 1.3.0\n\n## 1.0.0\n");
  }

  @Test
  void shallowClonesAndMissingTagsProveNothing() {
    TestRepository whole = repository;
    for (String option : new String[] {"--depth=2", "--no-tags"}) {
      repository = whole.cloneTo(folder.resolve("clone" + option), option);
      repository.git("remote", "set-url", "origin", Sample.REPOSITORY);
      finds("release-date", DATED.formatted("2024-07-10", "2024-04-10", "2024-01-10"));
      finds("release-link", linking("v1.1.0"));
      finds("release-missing", "## 1.1.0\n\n## 1.0.0\n");
    }
  }

  @Test
  void aTagFromBeforeTheNumberingStartedAgainIsNoGap() {
    finds("release-missing", "## «1.1.0» - 2024-04-10\n\n## 1.0.0 - 2024-01-10\n");
    finds("release-missing", "## 1.1.0 - 2026-04-10\n\n## 1.0.0 - 2026-01-10\n");
  }

  @Test
  void aRangeMaySkipAReleaseThatHasNoTag() {
    String text =
        """
        ## [1.2.0](%s/compare/«v1.0.0»...v1.2.0)

        ## 1.1.0

        ## 1.0.0
        """
            .formatted(Sample.REPOSITORY);
    finds("release-link", text);
    repository.git("tag", "-d", "v1.1.0");
    finds("release-link", text.replaceAll("[«»]", ""));
  }

  @Test
  void aCommitMayBePublishedAgainAMonthLater() {
    repository.tag("v1.2.1");
    String older = DATED.formatted("2024-08-10", "2024-04-10", "2024-01-10");
    finds("release-date", "## 1.2.1 - 2024-09-10\n\n" + older);
    repository.releaseOn("2024-10-10", "v1.2.2");
    finds("release-date", "## 1.2.2 - «2024-11-10»\n\n" + older);
  }

  @Test
  void aReleaseMayComeOutJustBeforeTheNext() {
    repository.releaseOn("2024-09-20", "v1.3.0");
    String older = DATED.formatted("2024-09-19", "2024-04-10", "2024-01-10");
    finds("release-date", "## 1.3.0 - 2024-09-20\n\n" + older);
  }

  @Test
  void anOldDateThatLooksLikeNoTypoIsOnlyPointedOut() {
    repository.releaseOn("2024-09-20", "v1.3.0");
    for (String day : new String[] {"2024-06-20", "2024-09-20"}) {
      String text = "## 1.3.0 - 2024-09-20\n\n" + DATED.formatted(day, "2024-04-10", "2024-01-10");
      assertThat(rule("release-date", text).findings(text))
          .extracting(Finding::severity)
          .containsExactly(Severity.INFORMATION);
    }
  }
}
