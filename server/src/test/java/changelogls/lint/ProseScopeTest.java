package changelogls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.model.Changelog;
import changelogls.prose.Prose;
import changelogls.prose.ProseSource;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.workspace.project.Project;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProseScopeTest {
  private static final String TEXT =
      """
      ## Unreleased
      - Added a cache. (#4, @ada) [SIG Node]
      - Fixed a leak
        that was bad, not `bad` code.

        - Details follow. (#5, @bo)
      ## 1.0.0
      - Released with a bad word.
      """;

  private final List<String> seen = new ArrayList<>();

  private final Rule.OnProse rule =
      new Rule.OnProse() {
        @Override
        public About about() {
          return new About("bad-word", Severity.WARNING, Severity.WARNING, "", "", "", "");
        }

        @Override
        public void check(Prose prose, Context context, Findings findings) {
          seen.add(prose.text());
          for (Prose.Word word : prose.words()) {
            if (word.text().equals("bad")) {
              findings
                  .report(word.span(), "Bad.")
                  .fix(Fix.offered("Mend", new Edit(word.span(), "Bo's\nfault")));
            }
          }
        }
      };

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aRuleSeesPendingNotesAloneAndItsFixesReachTheFile(String lineBreak) {
    String text = TEXT.replace("\n", lineBreak);
    List<Finding> findings = check(Changelog.parse(text)).findings();

    assertThat(seen)
        .containsExactly(
            "Added a cache.",
            """
            Fixed a leak
            that was bad, not `bad` code.

            - Details follow.""");
    assertThat(findings).hasSize(1);
    assertThat(Edits.apply(text, findings.get(0).fixes().get(0).ownEdits()))
        .isEqualTo(text.replace("was bad", "was Bo's" + lineBreak + "  fault"));
  }

  @Test
  void onlyTheEditedEntryIsCheckedAgain() {
    Changelog changelog = Changelog.parse(TEXT);
    Report before = check(changelog);
    seen.clear();

    Report after = before.after(List.of(Edit.insert(TEXT.indexOf("cache"), "small ")));

    assertThat(seen).containsExactly("Added a small cache.");
    assertThat(after.findings().get(0).span()).isEqualTo(before.findings().get(0).span().shift(6));
  }

  @Test
  void anotherKindOfFileDecidesHowAFixIsWritten() {
    String file = "text: 'A bad note.'";
    ProseSource quoted =
        new ProseSource() {
          @Override
          public Prose prose() {
            return new Prose("A bad note.", false, true);
          }

          @Override
          public Span locate(Span inProse) {
            return inProse.shift(file.indexOf('A'));
          }

          @Override
          public List<Edit> write(List<Edit> inProse) {
            return inProse.stream()
                .map(
                    edit ->
                        new Edit(
                            locate(edit.span()), edit.text().replace("'", "''").replace('\n', ' ')))
                .toList();
          }
        };
    Context context = Project.DEFAULTS.contextFor(Changelog.parse(""));

    Finding finding = new RuleRunner(List.of(rule), context).checkProse(quoted).get(0);

    assertThat(finding.span().of(file)).isEqualTo("bad");
    assertThat(Edits.apply(file, finding.fixes().get(0).ownEdits()))
        .isEqualTo("text: 'A Bo''s fault note.'");
  }

  private Report check(Changelog changelog) {
    return Report.of(changelog, List.of(rule), Project.DEFAULTS.contextFor(changelog));
  }
}
