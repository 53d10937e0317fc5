package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.assist.completion.Completion;
import changelogls.config.Json;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lists that open by themselves while the user types. */
class TypingTest {
  private static final String LINKED =
      """
      ## Unreleased

      ### Added

      - Old. ({pr 1}, {by ada})
      - Older. ({pr 2}, {by adam}, {by adam}, {by grenada})

      """;

  private static final int AFTER_TRIGGER_CHARACTER = 2;

  @TempDir Path root;
  private Editor editor;
  private Editor.Buffer buffer;

  @BeforeEach
  void start() throws IOException {
    editor = Editor.in(root);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  private JsonElement listAfter(String marked) {
    buffer = editor.open("CHANGELOG.md", marked);
    return buffer.ask("completion", "context", Json.object("triggerKind", AFTER_TRIGGER_CHARACTER));
  }

  private List<String> labels(String marked) {
    return Json.list(listAfter(marked), "items").stream().map(i -> Json.text(i, "label")).toList();
  }

  private void completes(String line, String expected) {
    JsonElement first = Json.list(listAfter(LINKED + line), "items").get(0);
    assertThat(buffer.completed(first)).isEqualTo(Sample.expand(LINKED + expected));
  }

  @Test
  void aNumberThatGitDoesNotKnowGetsItsLink() {
    assertThat(Completion.TRIGGERS).contains("0", "1", "9");
    completes("- New. (#138999$0)", "- New. ({pr 138999})");
    completes("- New. ({pr 7}, #8$0", "- New. ({pr 7}, {pr 8}");
    completes("- As [#8$0] did.", "- As {pr 8} did.");
  }

  @Test
  void aNewLoginGetsItsLinkAfterThoseThatItBegins() {
    completes("- New. ({pr 3}, @first-timer$0)", "- New. ({pr 3}, {by first-timer})");
    assertThat(labels(LINKED + "- New. (@ad$0)"))
        .containsExactly("@adam", "@ada", "@ad", "@grenada");
    assertThat(labels(LINKED + "- New. (@ada$0)")).containsExactly("@ada", "@adam", "@grenada");
  }

  @Test
  void aNewLoginNeedsNothingWhereHandlesAreBare() {
    assertThat(
            labels(
                """
                - Old. (#1, @ada)
                - New. (#2, @zed$0)
                """))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- Fixes #12$0",
        "- Fixed (at last) in #12$0",
        "- Thanks, @ada$0",
        "- Thanks, @nada$0",
        "- Added @Override$0",
        "- Needs Go 1.22$0",
        "- A well-$0",
        "- (a snake_$0)",
        "-$0",
        "- New. (#12)$0",
        "### Fixed$0",
        "### fixed $0",
        "## 2$0"
      })
  void noListTakesTheEnterAfterFinishedText(String line) {
    assertThat(labels(LINKED + line)).isEmpty();
  }

  @Test
  void anUnfinishedLoginIsCompletedInProse() {
    assertThat(labels(LINKED + "- Thanks, @ad$0")).containsExactly("@adam", "@ada");
  }

  @Test
  void aHeadingStopsMatchingAtItsLastKey() {
    JsonElement list = listAfter(LINKED + "### Fix$0");
    assertThat(Json.isTrue(list, "isIncomplete")).isFalse();
    assertThat(Json.text(Json.list(list, "items").get(0), "filterText")).isEqualTo("Fixe");
  }

  @Test
  void aHeadingIsFinishedThoughALongerOneBeginsWithIt() {
    String file =
        """
        ## Unreleased
        ### %s$0
        ## 1.0.0
        ### Docs
        - a
        ### Docs site
        - b
        """;
    assertThat(Json.isTrue(listAfter(file.formatted("Do")), "isIncomplete")).isTrue();
    assertThat(labels(file.formatted("Docs"))).isEmpty();
    assertThat(labels(file.formatted("Docs s"))).containsExactly("Docs site");
  }
}
