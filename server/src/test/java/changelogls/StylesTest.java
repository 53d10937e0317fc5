package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.lint.Finding;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.text.Text;
import changelogls.workspace.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A sample of each style gives the same findings however it is saved. */
class StylesTest {
  private static final Map<String, UnaryOperator<String>> SAVED =
      Map.of(
          "as written", text -> text,
          "CRLF", text -> text.replace("\n", "\r\n"),
          "mixed line ends", text -> text.replaceAll("\n([^\n]*\n)", "\r\n$1"),
          "BOM", text -> "\uFEFF" + text,
          "no final newline", String::stripTrailing,
          "tabs",
              text ->
                  text.replaceAll("(?m)^([-*]|#+) +", "$1\t")
                      .replaceAll("(?m)^ {2,4}(?=\\S)", "\t"),
          "front matter", text -> "---\ntitle: Changes\n---\n" + text,
          "trailing spaces", text -> text.replace("\n", "  \n"));

  /** Each line with a fault ends in an arrow and the rule's name. */
  private static final Pattern EXPECTATION = Pattern.compile(" ← ([a-z-]+)");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "keep-a-changelog",
        "release-please",
        "changesets",
        "changelog-generator",
        "whats-changed",
        "towncrier",
        "setext",
        "wide-bullets",
        "commit-list",
        "gitlab",
        "kubernetes"
      })
  void findsTheSameFaults(String style) throws IOException {
    String annotated =
        Sample.expand(Files.readString(Path.of("src/test/resources/styles", style + ".txt")))
            .replace("\r\n", "\n");
    List<String> expected = new ArrayList<>();
    for (String line : annotated.lines().toList()) {
      Matcher rule = EXPECTATION.matcher(line);
      if (rule.find()) {
        expected.add(describe(rule.group(1), line.substring(0, rule.start())));
      }
    }
    assertThat(expected).hasSizeGreaterThan(2);
    String text = EXPECTATION.matcher(annotated).replaceAll("");
    List<String> messages = report(text).findings().stream().map(Finding::message).toList();
    SAVED.forEach(
        (way, save) -> {
          Report report = report(save.apply(text));
          Text saved = report.changelog().text();
          assertThat(report.findings())
              .as(way)
              .map(found -> describe(found.rule(), saved.slice(saved.lineAt(found.span().start()))))
              .isEqualTo(expected);
          assertThat(report.findings()).as(way).map(Finding::message).isEqualTo(messages);
        });
  }

  private static Report report(String text) {
    return Project.DEFAULTS.check(Changelog.parse(text));
  }

  private static String describe(String rule, String line) {
    return rule + ": " + line.replaceAll("[\\s\uFEFF]+", " ").strip();
  }
}
