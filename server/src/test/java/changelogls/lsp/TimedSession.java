package changelogls.lsp;

import changelogls.config.Json;
import changelogls.text.Edit;
import changelogls.text.Position;
import changelogls.text.Span;
import changelogls.text.Text;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server with one file open, and a stopwatch. It works with any language server. */
final class TimedSession implements AutoCloseable {
  /** A fault for every server that is compared. */
  private static final String FAULT =
      "[#1](https://github.com/acme/app/pull/2) [x](#no-such-heading) [y](no-such-file.md) ";

  private static final String CAPABILITIES =
      Editor.CAPABILITIES.replace("'hover'", "'diagnostic': {}, 'hover'");

  final Text text;
  final double startMillis;
  private final Process process;
  private final Editor editor;
  private final String uri;
  private final boolean pulls;
  private int version = 1;
  private List<JsonElement> shown = List.of();

  TimedSession(List<String> command, Path root, Path file) throws IOException {
    // One standing fault, because some servers publish nothing for a clean file.
    text = Text.of(Files.readString(file) + "\n- " + FAULT + "\n");
    uri = file.toUri().toString();
    JsonObject open =
        Json.object(
            "textDocument",
            Json.object(
                "uri", uri, "languageId", "markdown", "version", 1, "text", text.toString()));
    long began = System.nanoTime();
    process =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    editor = new Editor(Wire.to(process), root, CAPABILITIES, "{}");
    pulls = Json.at(editor.offered, "diagnosticProvider") != null;
    editor.wire.notify("textDocument/didOpen", open);
    shown = diagnostics();
    startMillis = millisSince(began);
  }

  /** The offsets at which the text of the outermost entries starts. */
  List<Integer> entries() {
    return Pattern.compile("(?m)^[-*] +(?=[^\\[ ])")
        .matcher(text.toString())
        .results()
        .map(bullet -> bullet.end())
        .toList();
  }

  /**
   * Adds and removes a fault in entries picked at random; each counts once the diagnostics differ.
   */
  double[] edits(int count) {
    List<Integer> entries = entries();
    Random random = new Random(1);
    double[] times = new double[count];
    for (int i = 0; i < count; i += 2) {
      System.arraycopy(
          insertAndRemove(entries.get(random.nextInt(entries.size())), FAULT, true),
          0,
          times,
          i,
          2);
    }
    return times;
  }

  double[] insertAndRemove(int offset, String inserted, boolean awaitDifference) {
    Text longer = text.edited(Edit.insert(offset, inserted));
    return new double[] {
      change(text, new Edit(new Span(offset, offset), inserted), longer, awaitDifference),
      change(
          longer, Edit.delete(new Span(offset, offset + inserted.length())), text, awaitDifference)
    };
  }

  double request(String method, int offset, Object... more) {
    JsonObject params = Json.object(more);
    params.add("textDocument", Json.object("uri", uri));
    params.add("position", position(text, offset));
    params.add(
        "range", Json.object("start", position(text, offset), "end", position(text, offset)));
    long began = System.nanoTime();
    editor.wire.request(method, params);
    return millisSince(began);
  }

  /** Linux only. */
  double peakMegabytes() throws IOException {
    Matcher peak =
        Pattern.compile("VmHWM:\\s*(\\d+)")
            .matcher(Files.readString(Path.of("/proc", Long.toString(process.pid()), "status")));
    return peak.find() ? Integer.parseInt(peak.group(1)) / 1024.0 : Double.NaN;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  static double millisSince(long began) {
    return (System.nanoTime() - began) / 1e6;
  }

  private double change(Text before, Edit edit, Text after, boolean awaitDifference) {
    boolean incremental = "2".equals(Json.text(editor.offered, "textDocumentSync.change"));
    JsonObject range =
        Json.object(
            "start",
            position(before, edit.span().start()),
            "end",
            position(before, edit.span().end()));
    JsonObject change =
        incremental
            ? Json.object("range", range, "text", edit.text())
            : Json.object("text", after.toString());
    JsonObject params =
        Json.object(
            "textDocument",
            Json.object("uri", uri, "version", ++version),
            "contentChanges",
            List.of(change));
    List<JsonElement> earlier = shown;
    long began = System.nanoTime();
    editor.wire.notify("textDocument/didChange", params);
    do {
      shown = diagnostics();
    } while (awaitDifference && shown.equals(earlier));
    return millisSince(began);
  }

  /** A server that offers to be asked is asked, so that no delay of its own counts against it. */
  private List<JsonElement> diagnostics() {
    if (pulls) {
      return Json.list(
          editor.wire.request(
              "textDocument/diagnostic", Json.object("textDocument", Json.object("uri", uri))),
          "items");
    }
    JsonObject published =
        editor.wire.await(
            message -> {
              String of = Json.text(message, "params.version");
              return uri.equals(Json.text(message, "params.uri"))
                  && (of == null || Integer.parseInt(of) == version);
            });
    return Json.list(published, "params.diagnostics");
  }

  private static JsonObject position(Text in, int offset) {
    Position at = in.position(offset);
    return Json.object("line", at.line(), "character", at.column());
  }
}
