package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import changelogls.text.Edit;
import changelogls.text.Span;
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

/** How saving tells the user's edits from reloads, copies and undo, with a real file on disk. */
class SavingEditsTest {
  private static final String LEAK = "- Fixed a leak in the cache. (#21)\n";
  private static final String FLAG = "- Added a flag for quiet output. (#22)\n";
  private static final String OLD = "- Dropped the old parser. (#11)\n";
  private static final String TEXT =
      """
      ## Unreleased

      - Fixed a leak in the cache. (#21)
      - Added a flag for quiet output. (#22)

      ## 1.0.0

      - Dropped the old parser. (#11)
      - Renamed the lock file. ([#12](https://github.com/o/r/pull/12), [@a](https://github.com/a)) [SIG node]
      - Sped up the start. ([#13](https://github.com/o/r/pull/13), [@b](https://github.com/b)) [SIG apps]
      """;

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

  private void open(String text) throws IOException {
    write(text);
    buffer = editor.open("CHANGELOG.md", text);
  }

  private void write(String text) throws IOException {
    Files.writeString(root.resolve("CHANGELOG.md"), text);
  }

  private void reload(String text) throws IOException {
    write(text);
    buffer.replaceAll(text);
  }

  /** Asks for fixes, applies them, writes the file and says so, as an editor does. */
  private String save() throws IOException {
    List<JsonElement> edits =
        buffer.ask("willSaveWaitUntil", "reason", 1).getAsJsonArray().asList();
    for (int i = edits.size() - 1; i >= 0; i--) {
      JsonElement edit = edits.get(i);
      buffer.edit(new Edit(buffer.span(Json.at(edit, "range")), Json.text(edit, "newText")));
    }
    saveWithoutAsking();
    return buffer.text;
  }

  private void saveWithoutAsking() throws IOException {
    write(buffer.text);
    editor.wire.notify("textDocument/didSave", Json.object("textDocument", buffer.id()));
  }

  private void insertBefore(String place, String text) {
    buffer.edit(Edit.insert(buffer.text.indexOf(place), text));
  }

  private void assertSavingChangesNothing() throws IOException {
    String before = buffer.text;
    assertThat(save()).isEqualTo(before);
  }

  private String message() {
    return Json.text(editor.wire.awaitMethod("window/showMessage"), "params.message");
  }

  @Test
  void anOldReleaseThatAPullChangedIsLeftAlone() throws IOException {
    open(TEXT);
    reload(TEXT.replace(OLD, OLD + OLD).replace("lock file", "lock"));
    assertSavingChangesNothing();
  }

  @Test
  void aReloadIsKnownDespiteLineEndsAndLaterTyping() throws IOException {
    open(TEXT);
    write("\uFEFF" + TEXT.replace("lock file", "lock").replace("\n", "\r\n"));
    buffer.replace("lock file", "lock");
    buffer.replace("the start", "the first start");
    assertThat(save()).contains("[SIG node]", "[SIG Apps]");
  }

  @Test
  void aReloadOfOneCharacterIsNoEdit() throws IOException {
    open(TEXT);
    write(TEXT.replace("lock file", "lock files"));
    insertBefore(". ([#12]", "s");
    assertSavingChangesNothing();
  }

  @Test
  void undoingAReloadIsNoEdit() throws IOException {
    open(TEXT);
    reload(TEXT.replace("lock file", "lock"));
    buffer.replace("the lock", "the lock file");
    assertSavingChangesNothing();
  }

  @Test
  void aRepeatFromDiskIsRemovedWithAMessage() throws IOException {
    open(TEXT);
    write(TEXT.replace(LEAK, LEAK + LEAK));
    insertBefore(FLAG, LEAK);
    assertThat(save()).isEqualTo(TEXT);
    assertThat(message()).isEqualTo("changelog-ls: Removed 1 repeated entry. Undo brings it back.");
  }

  @Test
  void repeatsInsideALargerPasteAreRemovedWithAMessage() throws IOException {
    open(TEXT);
    insertBefore("\n## 1.0.0", LEAK + FLAG);
    assertThat(save()).isEqualTo(TEXT);
    assertThat(message()).contains("Removed 2 repeated entries.");
  }

  @Test
  void aLargerPasteInAnOldReleaseLosesOnlyItsRepeat() throws IOException {
    open(TEXT);
    String fresh = "- Added the new parser. (#14)\n";
    insertBefore("- Renamed", OLD + fresh);
    assertThat(save()).isEqualTo(TEXT.replace(OLD, OLD + fresh));
  }

  @ParameterizedTest
  @ValueSource(strings = {"above", "below", "at the line's end", "as a whole text"})
  void aCopiedLineStaysOverSeveralSaves(String how) throws IOException {
    open(TEXT);
    switch (how) {
      case "above" -> insertBefore(LEAK, LEAK);
      case "below" -> insertBefore(FLAG, LEAK);
      case "at the line's end" -> insertBefore("\n" + FLAG, "\n" + LEAK.strip());
      default -> buffer.replaceAll(TEXT.replace(LEAK, LEAK + LEAK));
    }
    assertThat(save()).contains(LEAK + LEAK);
    insertBefore("## Unreleased", "# Changelog\n\n");
    assertSavingChangesNothing();
  }

  @Test
  void aCopiedLineStaysWhenTheFileIsWrittenBeforeTheServerHearsOfIt() throws IOException {
    open(TEXT);
    write(TEXT.replace(LEAK, LEAK + LEAK));
    insertBefore(FLAG, LEAK);
    saveWithoutAsking();
    assertSavingChangesNothing();
  }

  @Test
  void aCopiedLineStaysAfterAReloadAroundIt() throws IOException {
    open(TEXT);
    insertBefore(FLAG, LEAK);
    save();
    reload("# Changelog\n\n" + buffer.text.replace("the start", "starting"));
    assertSavingChangesNothing();
  }

  @Test
  void aCopyIsStillMendedAndThenStays() throws IOException {
    String note = TEXT.substring(TEXT.indexOf("- Sped"));
    open(TEXT.replace(FLAG, note));
    insertBefore(note, note);
    assertThat(save()).contains(note.replace("apps", "Apps").repeat(2));
  }

  @Test
  void entriesBroughtBackByUndoStay() throws IOException {
    open(TEXT.replace(FLAG, FLAG + LEAK + FLAG));
    assertThat(save()).isEqualTo(TEXT);
    insertBefore("\n\n## 1.0.0", "\n" + LEAK + FLAG.strip());
    assertSavingChangesNothing();
  }

  @Test
  void anUndoThatRestoresTheTextOnDiskIsNoReload() throws IOException {
    open(TEXT.replace(LEAK, LEAK + LEAK));
    buffer.replace(LEAK, "");
    insertBefore(FLAG, LEAK);
    assertSavingChangesNothing();
  }

  @Test
  void aQuickFixInAnOldReleaseTouchesNoOtherEntry() throws IOException {
    open(TEXT.replace(OLD, OLD + OLD));
    buffer.cursor = buffer.text.indexOf("SIG node");
    buffer.replaceAll(buffer.actions("quickfix").values().iterator().next());
    assertThat(save()).contains(OLD + OLD, "[SIG Node]", "[SIG apps]");
  }

  @Test
  void renamingOrReorderingAnOldReleaseEditsNoEntry() throws IOException {
    open(TEXT);
    buffer.replace("## 1.0.0", "## 1.0.1");
    String last = TEXT.substring(TEXT.indexOf("- Sped"));
    buffer.replace(last, "");
    insertBefore(OLD, last);
    assertSavingChangesNothing();
  }

  @Test
  void editingANestedBulletLeavesItsSiblingsAlone() throws IOException {
    open(TEXT.replace(OLD, "- Parser\n  - Faster. (#9)\n  - Safer. (#10)\n  - Safer. (#10)\n"));
    buffer.replace("Faster", "Much faster");
    assertSavingChangesNothing();
  }

  @Test
  void closingAFenceDoesNotEditWhatItHid() throws IOException {
    open(TEXT.replace("## 1.0.0", "```\ncode\n\n## 1.0.0"));
    insertBefore("\n## 1.0.0", "```\n");
    assertSavingChangesNothing();
  }

  @Test
  void aSigListTypedKeyByKeyFlashesNoWarning() throws IOException {
    open(TEXT.replace("[SIG node]", "[SIG Node]").replace(" [SIG apps]", " "));
    int at = buffer.text.length() - 1;
    for (char key : "[SIG Node and Apps]".toCharArray()) {
      buffer.edit(Edit.insert(at++, String.valueOf(key)));
      assertThat(buffer.findings()).as(buffer.text).isEmpty();
    }
    insertBefore(" in the cache", "s");
    assertThat(buffer.findings()).containsExactly("10 sig-format");
  }

  @Test
  void codeTypedKeyByKeyFlashesNoWarning() throws IOException {
    open(TEXT.replace("node]", "Node]").replace("apps]", "Apps]"));
    int at = buffer.text.indexOf(" in the cache");
    for (char key : " of `take` (and `put`) or `peek".toCharArray()) {
      buffer.edit(Edit.insert(at++, String.valueOf(key)));
      assertThat(buffer.findings()).as(buffer.text).isEmpty();
    }
    saveWithoutAsking();
    assertThat(buffer.findings()).singleElement().asString().endsWith("markup-unclosed");
  }

  @Test
  void aCreditTypedKeyByKeyFlashesNoWarning() throws IOException {
    open(TEXT.replace("node]", "Node]").replace("apps]", "Apps]").replace("(#22)", ""));
    int at = buffer.text.indexOf("\n\n## 1.0.0");
    for (char key :
        "([#22](https://github.com/o/r/pull/22), [@ada](https://github.com/ada))".toCharArray()) {
      buffer.edit(Edit.insert(at++, String.valueOf(key)));
      assertThat(buffer.findings()).as(buffer.text).isSubsetOf("4 reference-missing");
    }
  }

  @Test
  void aHalfTypedNameIsReportedOnSavingAndOtherFaultsAtOnce() throws IOException {
    open(TEXT);
    int end = TEXT.indexOf("apps]") + "apps".length();
    buffer.edit(Edit.delete(new Span(end - 1, end)));
    assertThat(buffer.findings()).containsExactly("9 sig-format");
    saveWithoutAsking();
    assertThat(buffer.findings()).hasSize(2);
  }
}
