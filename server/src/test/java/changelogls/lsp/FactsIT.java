package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import changelogls.facts.git.TestRepository;
import changelogls.facts.github.FakeGitHub;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Facts through the packaged server, whose environment holds a token. */
class FactsIT {
  private static final String PROGRESS = "{'window': {'workDoneProgress': true}}";
  private static final String HOSTED =
      "## Unreleased\n\n- a ([#9](http://" + FakeGitHub.REPOSITORY + "/pull/9), @ada) [SIG node]\n";

  @TempDir Path root;
  @TempDir Path scratch;
  private final FakeGitHub gitHub = new FakeGitHub();
  private final String gitHubOn =
      "{'github': {'enabled': true, 'host': '" + gitHub.access().host() + "'}}";
  private Editor editor;

  private void start(String capabilities, String options) throws IOException {
    ProcessBuilder server =
        Packaged.command("", "serve").redirectError(scratch.resolve("log").toFile());
    server.environment().put("GH_ENTERPRISE_TOKEN", FakeGitHub.TOKEN);
    server.environment().put("XDG_CACHE_HOME", scratch.toString());
    server
        .environment()
        .put("_JAVA_OPTIONS", "-Xlog:class+load:file=" + scratch.resolve("classes"));
    editor = new Editor(Wire.to(server.start()), root, capabilities, options);
  }

  @AfterEach
  void theTokenIsInNoMessageOrLog() throws Exception {
    editor.close();
    editor.wire.exitCode();
    gitHub.close();
    assertThat(editor.wire.unclaimed() + Files.readString(scratch.resolve("log")))
        .doesNotContain(FakeGitHub.TOKEN);
  }

  private static void awaitFinding(Editor.Buffer buffer, String finding) {
    while (!buffer.findings().contains(finding)) {
      // Each arrival of facts publishes again; waiting for one that never comes fails.
    }
  }

  private String loadedClasses() throws IOException {
    return Files.readString(scratch.resolve("classes"));
  }

  private void configure(String settings) {
    editor.wire.notify(
        "workspace/didChangeConfiguration",
        Wire.json("{'settings': {'changelogLs': " + settings + "}}"));
  }

  /** The JSON is read beside git, so its finding shows that the sources have been chosen. */
  private Editor.Buffer openDraft(String text) throws IOException {
    String url = "http://" + FakeGitHub.REPOSITORY + "/pull/9";
    JsonObject note = Json.object("text", "a", "author", "bo", "pr_url", url);
    Files.writeString(root.resolve("release-notes-draft.json"), Json.object("9", note).toString());
    Editor.Buffer buffer = editor.open("release-notes-draft.md", text);
    awaitFinding(buffer, "3 author-mismatch");
    return buffer;
  }

  @Test
  void byDefaultItFollowsNewCommitsAndOpensNoConnection() throws Exception {
    TestRepository repository = TestRepository.create(root);
    repository.git("remote", "add", "origin", gitHub.access().host() + "/acme/widget");
    String merge = repository.commit("Add a cache (#9)");
    repository.write(".changelog-ls.json", gitHubOn.replace('\'', '"'));
    start(Editor.CAPABILITIES, "{}");
    Editor.Buffer buffer = editor.open("CHANGELOG.md", HOSTED.replace("#9", "#$09"));
    Editor.eventually(() -> buffer.ask("hover").toString().contains("Add a cache"));
    assertThat(buffer.ask("hover").toString())
        .containsPattern("Merged on \\d{4}-.*, by Ada Lovelace");
    repository.revert(merge);
    awaitFinding(buffer, "3 pr-reverted");
    assertThat(gitHub.calls).isEmpty();
    assertThat(loadedClasses())
        .contains("changelogls.facts.git.graph.LogReader")
        .doesNotContain("java.net.Socket ", "SocketChannel", "java.net.http.HttpClient ");
  }

  @Test
  void anUntrustedWorkspaceRunsNoGit() throws Exception {
    TestRepository.create(root).commit("Add a cache (#9)");
    start(Editor.CAPABILITIES, "{'trusted': false}");
    configure("{'trusted': true, 'git': true}");
    Editor.Buffer buffer = openDraft(HOSTED);
    buffer.replace("@ada", "@bo");
    assertThat(buffer.findings()).doesNotContain("3 author-mismatch");
    assertThat(loadedClasses())
        .doesNotContain("changelogls.facts.git.command.Git ", "java.lang.ProcessBuilder ");
  }

  @Test
  void laterSettingsCannotChooseTheHost() throws Exception {
    start(Editor.CAPABILITIES, "{}");
    configure(gitHubOn);
    assertThat(editor.wire.awaitMethod("window/showMessage").toString())
        .contains("GitHub is not used");
    openDraft(HOSTED);
    assertThat(gitHub.calls).isEmpty();
    assertThat(loadedClasses()).doesNotContain("GitHubClient");
  }

  @Test
  void gitHubsAnswersBecomeFindings() throws Exception {
    start(Editor.CAPABILITIES, gitHubOn);
    awaitFinding(editor.open("CHANGELOG.md", HOSTED), "3 pr-not-found");
    assertThat(gitHub.calls).allMatch(call -> call.authorization().endsWith(FakeGitHub.TOKEN));
    assertThat(loadedClasses()).contains("java.net.http.HttpClient ", "SocketChannel");
    assertThat(editor.wire.unclaimed().toString()).doesNotContain("showMessage");
  }

  @Test
  void aFailureIsOneMessage() throws Exception {
    gitHub.replyWith(401, FakeGitHub.TOKEN);
    start(Editor.CAPABILITIES, gitHubOn);
    editor.open("CHANGELOG.md", HOSTED);
    editor.open("NEWS.md", HOSTED);
    assertThat(editor.wire.awaitMethod("window/showMessage").toString())
        .contains("token")
        .doesNotContain(FakeGitHub.TOKEN);
    openDraft(HOSTED).saved();
    assertThat(editor.wire.unclaimed().toString()).doesNotContain("showMessage", "pr-not-found");
  }

  @Test
  void whileASourceHangsProgressShowsAndCompletionAndSavingAnswer() throws Exception {
    gitHub.hang(false);
    start(PROGRESS, gitHubOn);
    Editor.Buffer buffer = editor.open("CHANGELOG.md", HOSTED + "- b (#10, @$0)\n");
    JsonObject create = editor.wire.awaitMethod("window/workDoneProgress/create");
    editor.wire.sendRaw(
        "{\"jsonrpc\": \"2.0\", \"result\": null, \"id\": " + create.get("id") + "}");
    assertThat(Json.text(editor.wire.awaitMethod("$/progress"), "params.value.title"))
        .isEqualTo("Reading pull requests from GitHub");
    Editor.eventually(() -> !gitHub.calls.isEmpty());
    assertThat(buffer.completions()).isNotEmpty();
    assertThat(buffer.saved()).contains("[SIG Node]");
    assertThat(editor.wire.unclaimed().toString())
        .as("the source still hangs")
        .doesNotContain("$/progress");
    buffer.close();
    assertThat(Json.text(editor.wire.awaitMethod("$/progress"), "params.value.kind"))
        .isEqualTo("end");
  }
}
