package changelogls.lint.rules.pullrequest;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.git.TestRepository;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntryAfterReleaseTest {
  private static final String TAGGED =
      """
      ## 1.0.0

      ### Fixed

      - Fixed a leak in the cache. (#1)
      """;
  private static final String LATE = "- Fixed a race. («#2»)\n";
  private static final String MOVED = "- Fixed a race. (#2)\n";

  @TempDir Path folder;
  private TestRepository repository;

  private void tagWith(String changelog) {
    repository = Known.repository(folder.resolve("app"));
    repository.write("CHANGELOG.md", changelog);
    repository.commit("Fix a leak (#1)");
    repository.tag("v1.0.0");
    repository.commit("Fix a race (#2)");
  }

  private RuleCheck rule(String text) {
    return Known.check("entry-after-release", Known.at(repository.changelog(), text));
  }

  private void finds(String marked) {
    rule(marked).findsButLeaves(marked);
  }

  private void moves(String before, String after) {
    finds(before);
    rule(before).offers("Move to the pending release", before, after);
  }

  @Test
  void namesNoReleaseIfOneThatIsNotListedHasTheChange() {
    tagWith(TAGGED);
    repository.tag("v1.0.1");
    namesNoRelease(TAGGED + LATE);
  }

  @Test
  void namesNoReleaseForACopyOfAReleasedLine() {
    tagWith(TAGGED);
    String line = "- Tabs are kept in long names.\n";
    String newer = "## 1.1.0\n\n" + line + "\n";
    repository.write("CHANGELOG.md", newer + TAGGED);
    repository.git("add", "--all");
    repository.releaseOn("2015-01-10", "v1.1.0");
    repository.write("CHANGELOG.md", newer + TAGGED + line);
    repository.commit("Add a search");
    namesNoRelease(newer + TAGGED + line);
  }

  private void namesNoRelease(String text) {
    assertThat(rule(text).findings(text))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.message()).endsWith("the release that has the change.");
              assertThat(finding.fixes()).isEmpty();
            });
  }

  @Test
  void movesALateEntryAndMakesWhatItNeeds() {
    tagWith(TAGGED);
    String pending =
        """
        ## Unreleased

        ### Fixed

        """;
    moves(pending + "- a\n\n" + TAGGED + LATE, pending + "- a\n" + MOVED + "\n" + TAGGED);
    moves("## Unreleased\n\n" + TAGGED + LATE, pending + MOVED + "\n" + TAGGED);
    moves("# Log\n\n" + TAGGED + LATE, "# Log\n\n" + pending + MOVED + "\n" + TAGGED);
    moves(
        TAGGED + "\n### Changed\n\n" + LATE,
        """
        ## Unreleased

        ### Changed

        """
            + MOVED
            + "\n"
            + TAGGED);
    String older =
        """
        ## 0.9.0

        - a

        """;
    moves(older + TAGGED + LATE, older + TAGGED + "\n" + pending + MOVED);
  }

  @Test
  void judgesEachPackageByItsOwnTag() {
    String packages =
        """
        # app

        ## 1.0.0

        - Fixed a leak. (#1)
        %s
        # cli

        ## 1.0.0

        - Added colours. (#1)
        %s
        """;
    tagWith(packages.formatted("", ""));
    repository.tag("cli-v1.0.0");
    finds(packages.formatted("- Stopped a race. («#2»)", "- Stopped a race. (#2)"));
  }

  @Test
  void movesAnEntryToThePendingReleaseOfItsOwnPackage() {
    String app =
        """
        # app

        ## Unreleased

        - Added search.

        ## 3.0.0

        - Added export.

        # cli

        """;
    String released =
        """
        ## 1.0.0

        - Fixed a leak. (#1)
        """;
    String pending =
        """
        ## Unreleased

        - Fixed a race. (#2)

        """;
    tagWith(app + released);
    moves(app + released + LATE, app + pending + released);
  }

  @Test
  void aLookAlikeOfAnEntryThatIsStillThereIsLate() {
    tagWith(TAGGED);
    finds(TAGGED + "- Fixed a race in the cache. («#2»)\n");
  }

  @Test
  void rewordingYankingAndKnownIssuesAreFine() {
    tagWith(TAGGED);
    finds(
        """
        ## 1.0.0

        - Quite other words. (#1)
        """);
    finds(
        """
        ## 1.0.0

        - Quite other words. (#1, #2)
        """);
    finds(
        """
        ## 1.0.0

        - Fixed the cache's leak. (#2)
        """);
    finds(TAGGED.replace("1.0.0", "1.0.0 [YANKED]") + MOVED);
    finds(TAGGED + "\n### Known issues\n\n" + MOVED);
    finds(TAGGED + "- Forgotten, though it shipped. (#1)\n");
  }

  @Test
  void aChangelogWrittenAfterTaggingIsFine() {
    tagWith(
        """
        ## 0.9.0

        - a
        """);
    finds(TAGGED + MOVED);
  }

  @Test
  void namesTheFirstReleaseThatHasTheChange() {
    tagWith(TAGGED);
    repository.tag("v1.1.0");
    repository.commit("Add search (#3)");
    repository.tag("v1.2.0");
    String newer =
        """
        ## 1.2.0

        - Added search. (#3)

        ## 1.1.0

        ### Fixed

        - Fixed a typo.
        """;
    String before = newer + "\n" + TAGGED + LATE;
    rule(before).offers("Move to 1.1.0", before, newer + MOVED + "\n" + TAGGED);
    String twice = newer + MOVED + "\n" + TAGGED + LATE;
    rule(twice).offers("Move to 1.1.0", twice, newer + MOVED + "\n" + TAGGED);
  }

  @Test
  void aNewestReleaseWithoutATagIsTheOneBeingPrepared() {
    tagWith(TAGGED);
    String coming =
        """
        ## 1.1.0

        ### Fixed

        - Fixed a typo.
        """;
    moves(coming + "\n" + TAGGED + LATE, coming + MOVED + "\n" + TAGGED);
  }

  @Test
  void findsAnUncommittedEntryWithOrWithoutANumber() {
    tagWith(TAGGED);
    finds(TAGGED + "«- Stopped a crash on empty input.»\n");
    finds(TAGGED + "«- Stopped a crash on empty input. (#7)»\n");
    finds(TAGGED.replace("Fixed a leak in the cache. (#1)", "Memory is now given back."));
  }

  @Test
  void findsAnEntryThatCameWithAChangeThroughRewordingAndARelease() {
    tagWith(TAGGED);
    repository.write("CHANGELOG.md", TAGGED + "- Stopped a crash on empty input.\n");
    repository.commit("Guard the reader");
    finds(TAGGED + "«- Stopped a crash on empty input.»\n");

    String reworded = "- Stopped a crash on empty input files.";
    commitOnlyChangelog(TAGGED + reworded + "\n");
    repository.tag("v1.1.0");
    String newer = "## 1.1.0\n\n### Fixed\n\n" + MOVED;
    String before = newer + "\n" + TAGGED + "«" + reworded + "»\n";
    rule(before).offers("Move to 1.1.0", before, newer + reworded + "\n\n" + TAGGED);
  }

  @Test
  void aLaterRemarkNestedUnderAShippedEntryIsFine() {
    tagWith(TAGGED);
    String text = TAGGED + "  - The old limit can be set again from the next version on.\n";
    repository.write("CHANGELOG.md", text);
    repository.commit("Add a setting for the limit");
    finds(text);
  }

  @Test
  void findsAnEntryThatHasItsOwnCommitOnABranch() {
    tagWith(TAGGED);
    repository.git("checkout", "-b", "topic");
    repository.commit("Guard the reader");
    commitOnlyChangelog(TAGGED + "- Stopped a crash on empty input.\n");
    finds(TAGGED + "«- Stopped a crash on empty input.»\n");

    repository.git("checkout", "main");
    repository.git("merge", "--no-ff", "-m", "Merge topic", "topic");
    finds(TAGGED + "«- Stopped a crash on empty input.»\n");
  }

  @Test
  void aNoteAddedLaterForAShippedChangeIsFine() {
    repository = Known.repository(folder.resolve("app"));
    repository.write("CHANGELOG.md", TAGGED);
    repository.commit("Stop a crash on empty input");
    repository.tag("v1.0.0");
    repository.commit("Tidy the build");
    finds(TAGGED + "- Stopped a crash on empty input.\n");

    commitOnlyChangelog(TAGGED + "- Colours work on Windows.\n");
    finds(TAGGED + "- Colours work on Windows.\n");
  }

  @Test
  void aTagMadeBeforeTheHeadingWasRenamedCounts() {
    tagWith(TAGGED.replace("1.0.0", "Unreleased"));
    finds(TAGGED + LATE);
    finds("## 1.0.0\n\n- Added search.\n" + MOVED);
  }

  @Test
  void aSecondHeadingOfTheVersionIsLeftToDuplicateRelease() {
    tagWith(TAGGED);
    finds("## 1.0.0\n\n" + MOVED + "\n" + TAGGED);
  }

  private void commitOnlyChangelog(String text) {
    repository.write("CHANGELOG.md", text);
    repository.git(
        "commit", "--author", "Ada Lovelace <ada@example.org>", "-am", "Update the notes");
  }

  @Test
  void aShallowCloneProvesNothing() {
    tagWith(TAGGED);
    repository = repository.cloneTo(folder.resolve("shallow"), "--depth", "2");
    finds(TAGGED + MOVED);
    finds(TAGGED + "- Stopped a crash on empty input.\n");
  }
}
