package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddCommandTest extends CommandFixture {
  /** In every saved form, and a second run changes nothing. */
  private void assertAdds(String before, String after, String... arguments) {
    List<String> command = new ArrayList<>(List.of("add"));
    command.addAll(List.of(arguments));
    command.add("-");
    for (var form : Sample.SAVED_FORMS) {
      String expected = Sample.expand(form.apply(after));
      for (String text : List.of(Sample.expand(form.apply(before)), expected)) {
        Run run = Run.with(folder, Map.of(), text, command.toArray(new String[0]));
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).isEqualTo(expected);
      }
    }
  }

  @Test
  void makesThePendingReleaseAndUsesTheFilesSectionName() {
    String old =
        """
        ## 1.0.0

        ### Bug fixes

        * Closed a leak. ({pr 8}, {by ada})
        """;
    String pending =
        """
        ## Unreleased

        ### Bug fixes

        * Tabs are kept. ({pr 12}, {by bo})

        """;
    assertAdds(old, pending + old, "Tabs are kept.", "--section=fixed", "--pr=12", "--author=@bo");
  }

  @Test
  void aPlaceholderForNothingGivesWay() {
    String before =
        """
        ## Unreleased

        ### Added

        - None.

        ### Fixed

        - None.
        """;
    assertAdds(before, before.replaceFirst("None.", "Add search"), "Add search");
    assertAdds(
        """
        ## Unreleased

        _Nothing yet._
        """,
        """
        ## Unreleased

        ### Added

        - Search
        """,
        "Search",
        "--section=added");
  }

  @Test
  void anInvitationStaysLast() {
    String before =
        """
        ## 1.1.0 (Next)

        * {pr 8}: Close a leak - {by ada}.
        * Your contribution here.
        """;
    String after = before.replace("* Your", "* {pr 9}: Search - {by bo}.\n* Your");
    assertAdds(before, after, "Search", "--pr=9", "--author=bo");
  }

  @Test
  void aLineThatShowsTheFormStaysLast() {
    String before =
        """
        ## Unreleased

        - [#PR ID] Description of the change.
        """;
    assertAdds(before, before.replace("- [", "- Search\n- ["), "Search");
  }

  @Test
  void tagsServeAsSections() {
    String old =
        """
        ## 1.0.0

        * [FEATURE] Export
        * [CHANGE] Ports are numbers
        * [BUGFIX] Closed a leak
        """;
    String pending = "## Unreleased\n\n* %s\n\n" + old;
    assertAdds(
        old, pending.formatted("[BUGFIX] Closed a race"), "Closed a race", "--section=fixed");
    assertAdds(old, pending.formatted("[CHANGE] No tabs"), "No tabs", "--section=changed");
    assertAdds(old, pending.formatted("[PERF] Less memory"), "Less memory", "--section=perf");
    assertAdds(old, pending.formatted("[FEATURE] Add search"), "Add search");
    assertAdds(old, pending.formatted("[CHANGE] Add a prefix"), "[CHANGE] Add a prefix");
  }

  @ParameterizedTest
  @CsvSource({"Backwards-incompatible Changes, Changes", "Major Changes, Patch Changes"})
  void neverGuessesThatAChangeBreaksSomething(String breaking, String plain) {
    String old =
        """
        ## 2.0.0

        ### %s

        - Ports are numbers

        ### %s

        - Export
        """
            .formatted(breaking, plain);
    assertAdds(old, "## Unreleased\n\n### " + plain + "\n\n- Search\n\n" + old, "Search");
  }

  @Test
  void aDefinitionJoinsThoseOfItsOwnRelease() {
    String before =
        """
        ## Unreleased

        - Export ([#8])

        [#8]: https://github.com/acme/app/pull/8

        ## 1.0.0

        - Import ([#3])

        [#3]: https://github.com/acme/app/pull/3
        """;
    String after =
        before
            .replace("([#8])", "([#8])\n- Search ([#9])")
            .replace("pull/8", "pull/8\n[#9]: https://github.com/acme/app/pull/9");
    assertAdds(before, after, "Search", "--pr=9");
  }

  @Test
  void labelsServeAsSections() {
    String old =
        """
        ## 1.0.0

        FEATURES:

        * Export

        BUG FIXES:

        * Closed a leak
        """;
    String fixes =
        """
        BUG FIXES:

        * Closed a race

        """;
    String head = "## Unreleased\n\n";
    assertAdds(old, head + fixes + old, "Closed a race", "--section=Fixed");
    assertAdds(
        head + fixes + old, head + fixes.replace("race", "race\n* Fix tabs") + old, "Fix tabs");
    assertAdds(
        head + fixes + old, head + "FEATURES:\n\n* Add search\n\n" + fixes + old, "Add search");
    assertThat(Run.with(folder, Map.of(), old, "show", "--format=json", "-").out())
        .containsSubsequence("\"title\":\"FEATURES\"", "Export", "\"title\":\"BUG FIXES\"", "leak");
  }

  @Test
  void aDefinitionDoesNotCopyAnotherOnesTitle() {
    String before =
        """
        ## Unreleased

        - Export ([#8])

        [#8]: {U}/pull/8 "By Ada"
        """;
    String after = before.replace("8])", "8])\n- Search ([#9])") + "[#9]: {U}/pull/9\n";
    assertAdds(before, after, "Search", "--pr=9");
  }

  @ParameterizedTest
  @CsvSource({"''", "# Changelog"})
  void startsAFileThatHasNoRelease(String text) throws IOException {
    var file = write("CHANGELOG.md", text.isEmpty() ? "" : text + "\n");
    assertThat(run("add", "Search").out()).contains("added the entry");
    assertThat(run("add", "Search").out()).contains("there already");
    assertThat(file).hasContent((text + "\n\n## Unreleased\n\n- Search\n").stripLeading());
  }

  @Test
  void theSameWordsForAnotherPullRequestAreAnotherEntry() {
    String before = "## Unreleased\n\n- Fix a typo (#8)\n";
    assertAdds(before, before + "- Fix a typo (#9)\n", "Fix a typo", "--pr=9");
    assertAdds(before, before, "Fix a typo (#8)", "--pr=8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' '    | --pr=1          | - Export | no text
          Search | --pr=0          | - Export | not the number
          Search | --author=a](b   | - Export | not a login
          Search | --section=2.0.0 | - Export | section's name
          Search | --pr=1          | ```      | unclosed code block
          """)
  void refusesAndLeavesTheFile(String words, String option, String body, String reason)
      throws IOException {
    String text = "## Unreleased\n\n" + body + "\n\n## 1.0.0\n";
    var file = write("CHANGELOG.md", text);
    Run run = run("add", words, option);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(reason);
    assertThat(file).hasContent(text);
  }
}
