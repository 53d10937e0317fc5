package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import changelogls.lsp.protocol.Router;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.workspace.Limits;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest {
  private static final JsonObject NOTHING = new JsonObject();
  private static final String REPEATED = "- a\n- a\n";

  @TempDir Path root;

  @Test
  void theLifecycleIsKept() throws Exception {
    try (Wire wire = Wire.inProcess()) {
      assertThat(wire.errorCode("workspace/symbol", Json.object("query", ""))).isEqualTo(-32002);
      wire.request("initialize", NOTHING);
      assertThat(wire.errorCode("initialize", NOTHING)).isEqualTo(-32600);
      assertThat(wire.errorCode("textDocument/unheardOf", NOTHING)).isEqualTo(-32601);
      assertThat(wire.request("shutdown", NOTHING).isJsonNull()).isTrue();
      assertThat(wire.errorCode("workspace/symbol", Json.object("query", ""))).isEqualTo(-32600);
      wire.sendRaw("{\"jsonrpc\": \"2.0\", \"method\": \"exit\"}");
      assertThat(wire.exitCode()).isZero();
    }
  }

  @Test
  void leavingWithoutShutdownIsExitCodeOne() throws Exception {
    try (Editor editor = Editor.in(root)) {
      editor.wire.notify("exit", NOTHING);
      assertThat(editor.wire.exitCode()).isOne();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"jsonrpc\": ", "[1, 2]", "nonsense", "{}", "{\"method\": [}"})
  void malformedJsonGetsAParseErrorAndTheServerGoesOn(String body) throws IOException {
    try (Editor editor = Editor.in(root)) {
      editor.wire.sendRaw(
          body + " ".repeat(20_000) + (body.equals("{}") ? "" : "x".repeat(20_000)));
      assertThat(Json.text(editor.wire.await(message -> message.has("error")), "error.code"))
          .isEqualTo("-32700");
      assertThat(editor.open("CHANGELOG.md", REPEATED).findings()).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "completion",
        "hover",
        "codeAction",
        "rename",
        "references",
        "definition",
        "documentSymbol",
        "willSaveWaitUntil"
      })
  void missingOrMistypedParametersAreRefusedWithoutAStackTrace(String method) throws IOException {
    try (Editor editor = Editor.in(root)) {
      for (String params : List.of("null", "{}", "{'textDocument': {}}", "{'textDocument': 7}")) {
        JsonObject response =
            editor.wire.response(editor.wire.ask("textDocument/" + method, Wire.json(params)));
        assertThat(Json.text(response, "error.code")).as(params).isEqualTo("-32602");
        assertThat(response.toString()).doesNotContain("java.");
      }
    }
  }

  @Test
  void positionsOutOfRangeAreClampedAndABrokenChangeChangesNothing() throws IOException {
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", "- a");
      String far =
          "{'range': {'start': {'line': 0, 'character': 99}, 'end': {'line': 99, 'character': 0}}, 'text': '\\n- a'}";
      editor.wire.notify(
          "textDocument/didChange",
          Json.object(
              "textDocument", buffer.id(), "contentChanges", Wire.json("[" + far + ", {}]")));
      assertThat(buffer.ask("documentSymbol").getAsJsonArray()).isEmpty();
      assertThat(buffer.findings()).isEmpty();
      editor.wire.notify(
          "textDocument/didChange",
          Json.object("textDocument", buffer.id(), "contentChanges", Wire.json("[" + far + "]")));
      assertThat(buffer.findings()).containsExactly("2 duplicate-entry");
      JsonObject beyond =
          Json.object(
              "textDocument",
              buffer.id(),
              "position",
              Json.object("line", 1_000_000, "character", -1));
      assertThat(editor.wire.request("textDocument/hover", beyond).isJsonNull()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "untitled:CHANGELOG.md",
        "file:///c%3A/My%20Project/CHANGELOG.md",
        "git:/a/CHANGELOG.md?x",
        "file://server/share/a b/NEWS.md",
        "file:///100%/NEWS.md"
      })
  void anyUriWithAChangelogsNameWorks(String uri) throws IOException {
    try (Editor editor = Editor.in(root)) {
      assertThat(editor.openUri(uri, REPEATED).findings()).containsExactly("2 duplicate-entry");
    }
  }

  @Test
  void twoSpellingsOfAWindowsUriAreOneFileAndUnknownOnesGetNothing() throws IOException {
    try (Editor editor = Editor.in(root)) {
      editor.openUri("file:///c:/CHANGELOG.md", REPEATED);
      editor.openUri("untitled:Untitled-1", REPEATED);
      Function<String, JsonElement> save =
          uri ->
              editor.wire.request(
                  "textDocument/willSaveWaitUntil",
                  Json.object("textDocument", Json.object("uri", uri), "reason", 1));
      assertThat(save.apply("file:///C%3A/CHANGELOG.md").getAsJsonArray()).hasSize(1);
      assertThat(save.apply("untitled:Untitled-1").getAsJsonArray()).isEmpty();
      assertThat(save.apply("file:///never/opened/CHANGELOG.md").getAsJsonArray()).isEmpty();
    }
  }

  @Test
  void aBurstOfEditsAndCancellationsEndsInStepWithEveryRequestAnswered() throws IOException {
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", "- a\n- a");
      List<Integer> asked = new ArrayList<>();
      for (int i = 0; i < 10_000; i++) {
        buffer.edit(i % 2 == 0 ? Edit.insert(3, "🐛") : Edit.delete(new Span(3, 5)));
        if (i % 20 == 0) {
          asked.add(
              editor.wire.ask(
                  "textDocument/willSaveWaitUntil",
                  Json.object("textDocument", buffer.id(), "reason", 1)));
          editor.wire.notify("$/cancelRequest", Json.object("id", asked.get(asked.size() - 1)));
        }
      }
      assertThat(buffer.findings()).containsExactly("2 duplicate-entry");
      assertThat(asked)
          .allSatisfy(
              id ->
                  assertThat(Json.text(editor.wire.response(id), "error.code"))
                      .isIn(null, "-32800", "-32801"));
      assertThat(buffer.saved()).isEqualTo("- a");
    }
  }

  @Test
  void aRequestThatWaitsBehindAnotherCanBeCancelled() throws Exception {
    Router router = new Router();
    CompletableFuture<Object> release = new CompletableFuture<>();
    AtomicInteger runs = new AtomicInteger();
    router.onRequest("initialize", Object.class, params -> () -> null);
    router.onRequest("slow", Object.class, params -> release::join);
    router.onRequest("next", Object.class, params -> runs::incrementAndGet);
    router.request("initialize", null).get();
    var slow = router.request("slow", null);
    router.request("next", null).cancel(true);
    release.complete("done");
    assertThat(router.request("next", null).get()).isEqualTo(1);
    assertThat(slow.get()).isEqualTo("done");
  }

  @Test
  void closingClearsTheDiagnostics() throws IOException {
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", REPEATED);
      assertThat(buffer.findings()).hasSize(1);
      buffer.close();
      assertThat(
              Json.list(
                  editor.wire.awaitMethod("textDocument/publishDiagnostics"), "params.diagnostics"))
          .isEmpty();
    }
  }

  @Test
  void pastTheCapTheMostSevereAndNewestAreShownWithANotice() throws IOException {
    try (Editor editor = Editor.in(root)) {
      List<String> shown =
          editor.open("CHANGELOG.md", "- a\n".repeat(1500) + "- [#1]({U}/pull/2)\n").findings();
      assertThat(shown)
          .hasSize(Limits.MAX_DIAGNOSTICS)
          .startsWith("1501 reference-mismatch", "2 duplicate-entry")
          .endsWith("1 limit");
    }
  }
}
