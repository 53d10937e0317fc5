package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActionsTest {
  @TempDir Path root;

  private Map<String, String> actions(String marked) throws IOException {
    try (Editor editor = Editor.in(root)) {
      return editor.open("CHANGELOG.md", marked).actions();
    }
  }

  private void does(String title, String before, String after) throws IOException {
    for (var form : Sample.SAVED_FORMS) {
      assertThat(actions(form.apply(before)))
          .containsEntry(title, Sample.expand(form.apply(after)));
    }
  }

  @Test
  void bareReferencesAndPastedUrlsTakeTheFilesForm() throws IOException {
    String old = "- a ({pr 1}, {by ada})\n";
    does(
        "Write \"#2\" in this file's style",
        old + "- b (#$02, @bo)\n",
        old + "- b ({pr 2}, @bo)\n");
    does(
        "Link all references in this entry",
        old + "- b ($0{U}/pull/2, @bo)\n",
        old + "- b ({pr 2}, {by bo})\n");
    does(
        "Link all references in this entry",
        old + "- $0{U}/pull/2#note https://github.com/a/b/pull/3\n",
        old + "- [#2]({U}/pull/2#note) [a/b#3](https://github.com/a/b/pull/3)\n");
  }

  @Test
  void anEntryMovesToAnotherKindWithAllItsLines() throws IOException {
    String before =
        "# v1.1.0\n\n### Feature\n\n- a\n- $0b\n\n  more\n\n### Bug or Regression\n\n- c\n";
    does(
        "Move to Bug or Regression",
        before,
        "# v1.1.0\n\n### Feature\n\n- a\n\n### Bug or Regression\n\n- c\n- b\n\n  more\n");
    does(
        "Move to Documentation",
        before,
        "# v1.1.0\n\n### Feature\n\n- a\n\n### Documentation\n\n- b\n\n  more\n\n### Bug or Regression\n\n- c\n");
  }

  @Test
  void aSectionThatIsLeftEmptyGoes() throws IOException {
    does("Move to API Change", "### Feature\n\n- $0a\n", "### API Change\n\n- a\n");
    does(
        "Move to Fixed",
        "## 1.0.0\n\n### Added\n\n- $0a\n\n[x]: /u\n",
        "## 1.0.0\n\n### Fixed\n\n- a\n\n[x]: /u\n");
  }

  @Test
  void sortingIsByCharacterAsInTheGenerator() throws IOException {
    does(
        "Sort the entries of Feature",
        "### $0Feature\n- kubelet\n  more\n- `x`\n- Zone",
        "### Feature\n- Zone\n- `x`\n- kubelet\n  more");
    assertThat(actions("### $0Feature\n- b\n\nNote\n\n- a\n")).isEmpty();
  }

  @Test
  void aSuppressionCommentKeepsTheListWhole() throws IOException {
    String title = "Ignore reference-placeholder here";
    String comment = "<!-- changelog-ls-disable-next reference-placeholder -->\n";
    does(title, "### Added\n- b (#$0XXXX)\n", "### Added\n" + comment + "- b (#XXXX)\n");
    does(
        title,
        "*   a\n    - x\n*   b\n\n    (#$0XXXX)\n",
        "*   a\n    - x\n    " + comment + "*   b\n\n    (#XXXX)\n");
    does(title, "- a\n  - b (#$0XXXX)\n", "- a\n  " + comment + "  - b (#XXXX)\n");
  }

  @Test
  void fixAllIsOfferedBesideASafeFixOnly() throws IOException {
    assertThat(actions("- a (#1, @x) [SIG $0node]\n").keySet())
        .containsExactly(
            "Write [SIG Node]", "Ignore sig-format here", "Apply all safe changelog fixes");
    assertThat(actions("- $0a [SIG node]\n")).isEmpty();
  }

  @Test
  void aMovedEntryTakesTheBulletOfItsNewList() throws IOException {
    does(
        "Move to Fixed",
        "### Added\n- a\n- $0b\n### Fixed\n* c\n",
        "### Added\n- a\n### Fixed\n* c\n* b\n");
  }

  @Test
  void nothingIsOfferedThatWouldBreakTheText() throws IOException {

    assertThat(actions("### Added\n- $0Run:\n\n```\nx\n```\n")).isEmpty();
    assertThat(actions("- a ({pr 1})\n\nSee <a href=\"{U}/pull/$07\">it</a>\n")).isEmpty();
    assertThat(actions("- a ({pr 1})\n\nWow!#$07\n")).isEmpty();
  }
}
