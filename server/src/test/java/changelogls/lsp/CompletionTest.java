package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.config.Json;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
  @TempDir Path root;
  private Editor editor;

  @BeforeEach
  void start() throws IOException {
    editor = Editor.in(root);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  private List<String> labels(String marked) {
    return labels(editor.open("CHANGELOG.md", marked));
  }

  private static List<String> labels(Editor.Buffer buffer) {
    return buffer.completions().stream().map(item -> Json.text(item, "label")).toList();
  }

  /** Also checks that an editor, which filters by the text from the edit's start, would show it. */
  private void completes(String marked, String expected) {
    Editor.Buffer buffer = editor.open("CHANGELOG.md", marked);
    JsonElement first = buffer.completions().get(0);
    assertThat(buffer.completed(first)).isEqualTo(Sample.expand(expected));
    String typed =
        buffer.text.substring(buffer.span(Json.at(first, "textEdit.range")).start(), buffer.cursor);
    assertThat(Json.text(first, "filterText")).containsIgnoringCase(typed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- Fixed a $0",
        "- Mail ada@$0",
        "- In C#$0",
        "- Done!$0",
        "- See [$0",
        "- `@$0 x`",
        "```\n- [SIG $0\n```",
        "<!-- @$0 -->",
        "- [SIG N$0](/u)",
        "- [SIG Node] $0",
        "$0"
      })
  void proseAndCodeGetNothing(String line) {
    assertThat(labels(line.equals("$0") ? line : "- Old. ({pr 1}, {by ada})\n\n" + line)).isEmpty();
  }

  @Test
  void sigsAnywhereInTheListWithoutThoseItHas() {
    assertThat(labels("- a [SIG Apps, $0 and Node]"))
        .contains("Auth")
        .doesNotContain("Apps", "Node", "AWS");
    completes("- a [SIG Apps, net$0wrk and Node]", "- a [SIG Apps, Network and Node]");
    completes("- a [SIG life$0", "- a [SIG Cluster Lifecycle");
    completes("- a [SIG Cloud $0]", "- a [SIG Cloud Provider]");
    completes("- a [SIG Node $0]", "- a [SIG Node and API Machinery]");
    completes("- a [SIG Node,$0]", "- a [SIG Node, API Machinery]");
    completes("- a ({pr 1}, {by b}) [$0]", "- a ({pr 1}, {by b}) [SIG API Machinery]");
  }

  @Test
  void handlesByMatchThenRecencyAndFrequency() {
    assertThat(
            labels(
                "# v1.2.0\n- a (#4, @an$0\n- b (#3, @ann)\n- c (#5, @dan)\n# v1.1.0\n- d (#2, @andy)\n- e (#1, @anton) (#6, @anton)\n"))
        .containsExactly("@anton", "@ann", "@andy", "@dan");
  }

  @Test
  void handlesAreWrittenInTheFilesForm() {
    completes(
        "- a ({pr 1}, {by ada})\n- b ({pr 2}, [@a$0])",
        "- a ({pr 1}, {by ada})\n- b ({pr 2}, {by ada})");
    completes(
        "- a ({pr 1}, {by ada})\n- b ({pr 2}, [@a$0x](https://github.com/ax))",
        "- a ({pr 1}, {by ada})\n- b ({pr 2}, {by ada})");
    completes(
        "- a ([@ada][])\n- b (@a$0)\n\n[@ada]: https://github.com/ada\n",
        "- a ([@ada][])\n- b ([@ada][])\n\n[@ada]: https://github.com/ada\n");
  }

  @Test
  void aNumberBecomesTheFilesLink() {
    completes(
        "- a [#1]\n- b #23$0\n\n[#1]: {U}/pull/1\n",
        "- a [#1]\n- b [#23]\n\n[#1]: {U}/pull/1\n[#23]: {U}/pull/23\n");
    String gitLab = "[!N](https://gitlab.example.com/a/b/c/-/merge_requests/N)";
    completes(
        "- a " + gitLab.replace("N", "1") + "\n- b !2$0",
        "- a " + gitLab.replace("N", "1") + "\n- b " + gitLab.replace("N", "2"));
    assertThat(labels("- a (#1)\n- b (#23$0)")).isEmpty();
  }

  @Test
  void kindsAreTheFilesOwnWithoutThoseTheReleaseHas() {
    assertThat(labels("# v1.1.0\n## Changes by Kind\n### Feature\n- a\n### $0\n"))
        .contains("API Change", "Bug or Regression")
        .doesNotContain("Feature");
    completes(
        "## Unreleased\n### b$0\n## 1.0.0\n### 🐛 Bugs\n- a\n",
        "## Unreleased\n### 🐛 Bugs\n## 1.0.0\n### 🐛 Bugs\n- a\n");
    assertThat(labels("## Unreleased\n### $0")).startsWith("Added", "Changed");
  }

  @Test
  void otherChangelogsAndASigsYamlElsewhereInTheWorkspaceAreUsed() throws Exception {
    Files.writeString(root.resolve("CHANGELOG-1.0.md"), "- a (#1, @zelda)\n");
    Files.writeString(
        Files.createDirectory(root.resolve("community")).resolve("sigs.yaml"),
        "sigs: [{name: Zoo, label: zoo, leadership: {chairs: [{github: zed}]}}]");
    Editor.Buffer buffer = editor.open("CHANGELOG.md", "- b (#2, @z$0)");
    Editor.eventually(() -> labels(buffer).equals(List.of("@zelda", "@zed")));
    assertThat(labels("- b [SIG $0]")).containsExactly("Zoo");
  }

  @Test
  void nothingAfterTheCursorIsLost() {
    String old = "- a ({pr 1}, {by ada})\n\n";
    completes(
        old + "- Ask [SIG No$0 about it (#12, @bo)", old + "- Ask [SIG Node about it (#12, @bo)");
    completes(old + "- b [SIG Auth, $0Node]", old + "- b [SIG Auth, API Machinery, Node]");
    completes(old + "- @a$0Added it", old + "- {by ada}Added it");
    for (String line :
        List.of(
            "[#3$0]: {U}/pull/3",
            "- [#1$02]({U}/pull/12)",
            "- [#5$0](https://github.com/a/b/issues/5#note)",
            "- @a$0/core")) {
      assertThat(labels(old + line)).as(line).isEmpty();
    }
  }
}
