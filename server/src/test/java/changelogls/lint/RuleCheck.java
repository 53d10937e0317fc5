package changelogls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.config.Settings;
import changelogls.config.SettingsReader;
import changelogls.lint.rules.Rules;
import changelogls.model.Changelog;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.workspace.project.Project;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks one rule on marked-up {@link Sample}s, each as written, with CRLF and with a BOM. */
public record RuleCheck(String rule, Project project) {
  public static RuleCheck of(String rule) {
    return new RuleCheck(rule, Project.DEFAULTS);
  }

  /** With the defaults of a Kubernetes release-notes draft. */
  public RuleCheck inDraft() {
    return new RuleCheck(rule, project.forFile("release-notes-draft.md"));
  }

  /** With the content of a {@code .changelog-ls.json}. */
  public RuleCheck withSettings(String json) {
    var read = SettingsReader.ofFile(json, Path.of("/"), Settings.DEFAULTS, Rules.names());
    assertThat(read.mistakes()).isEmpty();
    return new RuleCheck(rule, new Project(read.settings(), project.sigs(), List.of()));
  }

  /** The rule reports the «marked» ranges and no others. */
  public void finds(String marked) {
    for (var form : Sample.SAVED_FORMS) {
      String text = Sample.of(form.apply(marked)).text();
      List<Span> found = findings(form.apply(marked)).stream().map(Finding::span).toList();
      assertThat(Sample.mark(text, found)).isEqualTo(Sample.expand(form.apply(marked)));
    }
  }

  public void accepts(String text) {
    assertThat(text).doesNotContain("«");
    finds(text);
  }

  public List<Finding> findings(String marked) {
    return own(project.check(Sample.of(marked).changelog()));
  }

  /** Fix-all, with every rule, turns one text into the other and then has nothing left to do. */
  public void fixes(String before, String after) {
    for (var form : Sample.SAVED_FORMS) {
      String fixed = fixAll(Sample.of(form.apply(before)).text());
      assertThat(fixed).isEqualTo(Sample.expand(form.apply(after)));
      assertThat(fixAll(fixed)).isEqualTo(fixed);
    }
  }

  /** The rule reports the «marked» ranges, and fix-all changes nothing. */
  public void findsButLeaves(String marked) {
    finds(marked);
    fixes(marked, Sample.of(marked).text());
  }

  /** The rule's first fix with that title turns one text into the other. */
  public void offers(String title, String before, String after) {
    for (var form : Sample.SAVED_FORMS) {
      Sample sample = Sample.of(form.apply(before));
      Report report = project.check(sample.changelog());
      Map<String, String> results = new LinkedHashMap<>();
      for (Finding finding : own(report)) {
        for (Fix fix : finding.fixes()) {
          results.putIfAbsent(
              fix.title(), Edits.apply(sample.text(), fix.edits(report.changelog(), finding)));
        }
      }
      assertThat(results).containsKey(title);
      assertThat(results.get(title)).isEqualTo(Sample.expand(form.apply(after)));
    }
  }

  private List<Finding> own(Report report) {
    return report.findings().stream().filter(finding -> finding.rule().equals(rule)).toList();
  }

  private String fixAll(String text) {
    return Edits.apply(text, FixAll.inFile(project.check(Changelog.parse(text))).edits());
  }
}
