package changelogls.lsp.protocol;

import changelogls.lint.Finding;
import changelogls.text.Position;
import changelogls.text.Span;
import changelogls.text.Text;
import changelogls.workspace.Limits;
import com.google.gson.JsonPrimitive;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of {@code publishDiagnostics}. They are sent on every keystroke, so they are
 * written straight from the findings, without a tree of protocol objects in between.
 *
 * @param version null for a file that is not open
 */
public record Diagnostics(
    String uri, @Nullable Integer version, Text text, List<Finding> findings, boolean withRelated) {
  public static final String SOURCE = "changelog-ls";

  /**
   * Builds the array as a string. With gson's writer, 200 findings took 0.66 ms in place of 0.11
   * ms, which is most of a keystroke's budget. It is used by one thread at a time.
   */
  static final class Writer extends TypeAdapter<Diagnostics> {
    /** Messages come again on every keystroke, and escaping them is most of the work. */
    private final Map<String, String> quoted = new HashMap<>();

    @Override
    public void write(JsonWriter json, Diagnostics diagnostics) throws IOException {
      if (quoted.size() > 2 * Limits.MAX_DIAGNOSTICS) {
        quoted.clear();
      }
      StringBuilder array = new StringBuilder(512 * diagnostics.findings.size() + 2).append('[');
      for (Finding finding : diagnostics.findings) {
        append(array.append(array.length() > 1 ? "," : ""), finding, diagnostics);
      }
      json.beginObject().name("uri").value(diagnostics.uri);
      if (diagnostics.version != null) {
        json.name("version").value(diagnostics.version);
      }
      json.name("diagnostics").jsonValue(array.append(']').toString()).endObject();
    }

    @Override
    public Diagnostics read(JsonReader json) {
      throw new UnsupportedOperationException("Diagnostics are only sent");
    }

    private void append(StringBuilder json, Finding finding, Diagnostics all) {
      appendRange(json.append('{'), finding.span(), all.text);
      json.append(",\"severity\":").append(finding.severity().ordinal() + 1);
      json.append(",\"code\":").append(quote(finding.rule()));
      json.append(",\"source\":\"" + SOURCE + "\",\"message\":");
      json.append(quote(all.withRelated ? finding.message() : finding.messageWithLines(all.text)));
      List<Finding.Related> related = all.withRelated ? finding.related() : List.of();
      for (int i = 0; i < related.size(); i++) {
        json.append(i == 0 ? ",\"relatedInformation\":[" : ",");
        json.append("{\"location\":{\"uri\":").append(quote(all.uri)).append(',');
        appendRange(json, related.get(i).span(), all.text);
        json.append("},\"message\":").append(quote(related.get(i).message())).append('}');
      }
      json.append(related.isEmpty() ? "}" : "]}");
    }

    private static void appendRange(StringBuilder json, Span span, Text text) {
      Position start = text.position(span.start());
      Position end = text.position(span.end());
      json.append("\"range\":{\"start\":{\"line\":").append(start.line());
      json.append(",\"character\":").append(start.column());
      json.append("},\"end\":{\"line\":").append(end.line());
      json.append(",\"character\":").append(end.column()).append("}}");
    }

    private String quote(String text) {
      return quoted.computeIfAbsent(text, plain -> new JsonPrimitive(plain).toString());
    }
  }
}
