package changelogls.assist;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.Sample;
import changelogls.assist.completion.Completion;
import changelogls.assist.completion.Suggestions;
import changelogls.assist.release.MissingEntries;
import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.git.TestRepository;
import changelogls.facts.sigs.Sigs;
import changelogls.index.People;
import changelogls.index.Summary;
import changelogls.model.Changelog;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.write.PlainText;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Completion and the action for missing entries, on a real history. */
class PullRequestAssistTest {
  private static final String OLD = "\n## 1.0.0\n\n- Old. ({pr 1}, {by ada})\n";

  @TempDir static Path folder;
  private static Facts git;

  @BeforeAll
  static void merge() {
    TestRepository repository = Known.repository(folder);
    repository.commit("Old (#1)");
    repository.tag("v1.0.0");
    repository.commitBy("Bo <2+bo@users.noreply.github.com>", "Fix a cache leak (#20)");
    repository.commit("Add <b>`a_*b`</b> [x](y) (#21)");
    git = Known.at(repository.changelog(), OLD);
  }

  private static OpenChangelog opened(Sample sample, Facts facts) {
    Changelog changelog = sample.changelog();
    Summary summary = new Summary.Maker().summarize("", "", changelog, Settings.DEFAULTS);
    return new OpenChangelog(
        changelog,
        Settings.DEFAULTS,
        Sigs.BUILT_IN,
        facts,
        () -> summary,
        List::of,
        () -> new People(List.of()));
  }

  private static List<Suggestions.Suggestion> items(Facts facts, String marked) {
    Sample sample = Sample.of(marked);
    return Completion.at(opened(sample, facts), sample.cursor(), true).items();
  }

  private static void completes(Facts facts, String before, String after) {
    for (var form : Sample.SAVED_FORMS) {
      Sample sample = Sample.of(form.apply(before));
      Suggestions.Suggestion first = items(facts, form.apply(before)).get(0);
      assertThat(Edits.apply(sample.text(), first.edits()))
          .isEqualTo(Sample.expand(form.apply(after)));
      assertThat(first.filterText())
          .startsWith(
              sample.text().substring(first.edits().get(0).span().start(), sample.cursor()));
    }
  }

  private static void completesLine(String before, String after) {
    completes(
        git, "## Unreleased\n\n" + before + "\n" + OLD, "## Unreleased\n\n" + after + "\n" + OLD);
  }

  @Test
  void offersWhatTheFileLacksNewestFirst() {
    assertThat(items(git, "## Unreleased\n- a #$0\n" + OLD))
        .extracting(Suggestions.Suggestion::label)
        .containsExactly("#21 Add <b>`a_*b`</b> [x](y)", "#20 Fix a cache leak");
    for (String prose : List.of("- a #cache miss$0", "- a #20 cache$0", "- a !$0", "- cache $0")) {
      assertThat(items(git, "## Unreleased\n" + prose + "\n" + OLD)).as(prose).isEmpty();
    }
  }

  @Test
  void writesTheWholeCreditWhateverWasTyped() {
    for (String typed :
        List.of("#leak$0", "(#20$0", "(#Cache$0)", "(#leak fix$0)", "#a cache $0")) {
      completesLine("- Fixed. " + typed, "- Fixed. ({pr 20}, {by bo})");
    }
    completesLine("- Fixed. #add$0", "- Fixed. ({pr 21})");
    completesLine("- #leak$0", "- Fix a cache leak ({pr 20}, {by bo})");
  }

  @Test
  void theCursorStaysBeforeTheBracketThatTheEditorClosed() {
    assertThat(items(git, "## Unreleased\n- a (#leak$0)\n" + OLD).get(0).edits())
        .extracting(edit -> edit.text())
        .containsExactly(Sample.expand("{pr 20}, {by bo}"));
  }

  @Test
  void aClosingBracketMatchesNoTitle() {
    assertThat(items(git, "## Unreleased\n- a (#21$0)\n" + OLD).get(0).filterText())
        .startsWith("#21")
        .doesNotContain(")", "]");
  }

  @Test
  void writesOnlyTheNumberInProseOrInACredit() {
    completesLine("- As #leak$0 did.", "- As {pr 20} did.");
    completesLine("- a (#leak$0, @cy)", "- a ({pr 20}, @cy)");
    completesLine("- a ({pr 7}, #leak$0)", "- a ({pr 7}, {pr 20})");
  }

  @Test
  void followsTheFilesStyle() {
    completes(git, "- a (#1)\n- b #leak$0", "- a (#1)\n- b (#20)");
    completes(git, "* a by @ada in #1\n* b #leak$0", "* a by @ada in #1\n* b by @bo in #20");
    completes(
        git,
        "- a ([#1])\n- b #leak$0\n\n[#1]: {U}/pull/1\n",
        "- a ([#1])\n- b ([#20])\n\n[#1]: {U}/pull/1\n[#20]: {U}/pull/20\n");
    completes(
        Known.draft(Known.note(5, "Faster pulls", "cy", "node", "cli")),
        "- a (#1, @ada) [SIG Apps]\n- b (#fast$0)",
        "- a (#1, @ada) [SIG Apps]\n- b (#5, @cy) [SIG CLI and Node]");
  }

  @Test
  void onGitLabTheSignIsAnExclamationMark(@TempDir Path lab) {
    TestRepository repository = TestRepository.create(lab);
    repository.git("remote", "add", "origin", "https://gitlab.example.org/acme/app");
    repository.commit("Fix a leak (!4)");
    Facts facts = Known.at(repository.changelog(), "- a (!1)\n");
    completes(facts, "- a (!1)\n- b (!$0)", "- a (!1)\n- b (!4)");
    assertThat(items(facts, "- a (!1)\n- b (#$0)")).isEmpty();
  }

  @Test
  void theAuthorIsTheFirstHandle() {
    completesLine("- a ({pr 20}, @$0)", "- a ({pr 20}, {by bo})");
  }

  private static List<String> added(String marked) {
    Sample sample = Sample.of(marked);
    return MissingEntries.actionsAt(opened(sample, git), new Span(sample.cursor(), sample.cursor()))
        .stream()
        .map(action -> Edits.apply(sample.text(), action.edits()))
        .toList();
  }

  @Test
  void theActionAddsWhatIsMissingAndKeepsTitlesText() {
    String leak = "- Fix a cache leak ({pr 20}, {by bo})\n";
    String odd = "- Add \\<b\\>`a_*b`\\</b\\> \\[x\\](y) ({pr 21})\n";
    assertThat(added("## Unreleased$0\n" + OLD))
        .containsExactly(Sample.expand("## Unreleased\n\n" + leak + odd + OLD));
    String kinds = OLD.replace("- Old", "### Fixed\n\n- Old");
    assertThat(added("## Unreleased$0\n" + kinds))
        .containsExactly(
            Sample.expand(
                "## Unreleased\n\n### Added\n\n" + odd + "\n### Fixed\n\n" + leak + kinds));
    assertThat(added("## Unreleased$0\n- a (#20, #21)\n" + OLD)).isEmpty();
    assertThat(added("## Unreleased\n" + OLD + "$0")).isEmpty();
  }

  @Test
  void aTitleStartsNoMarkup() {
    assertThat(PlainText.inMarkdown("# a\n\u001b[2J _b_ c_d &amp; <!-- `e"))
        .isEqualTo("\\# a \\[2J \\_b\\_ c_d \\&amp; \\<!-- \\`e");
    assertThat(PlainText.inMarkdown("1. a")).isEqualTo("1\\. a");
  }
}
