package changelogls.lsp;

import changelogls.lint.Finding;
import changelogls.text.Position;
import changelogls.text.Span;
import changelogls.text.Text;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of {@code publishDiagnostics}. They are sent on every keystroke, so they are
 * written straight from the findings, without a tree of protocol objects in between.
 *
 * @param version null for a file that is not open
 */
record Diagnostics(
    String uri, @Nullable Integer version, Text text, List<Finding> findings, boolean withRelated) {
  static final String SOURCE = "changelog-ls";

  static final class Writer extends TypeAdapter<Diagnostics> {
    @Override
    public void write(JsonWriter json, Diagnostics diagnostics) throws IOException {
      json.beginObject().name("uri").value(diagnostics.uri);
      if (diagnostics.version != null) {
        json.name("version").value(diagnostics.version);
      }
      json.name("diagnostics").beginArray();
      for (Finding finding : diagnostics.findings) {
        diagnostics.write(json, finding);
      }
      json.endArray().endObject();
    }

    @Override
    public Diagnostics read(JsonReader json) {
      throw new UnsupportedOperationException("Diagnostics are only sent");
    }
  }

  private void write(JsonWriter json, Finding finding) throws IOException {
    json.beginObject();
    writeRange(json, finding.span());
    json.name("severity").value(finding.severity().ordinal() + 1);
    json.name("code").value(finding.rule());
    json.name("source").value(SOURCE);
    json.name("message").value(withRelated ? finding.message() : finding.messageWithLines(text));
    if (withRelated && !finding.related().isEmpty()) {
      json.name("relatedInformation").beginArray();
      for (Finding.Related related : finding.related()) {
        json.beginObject().name("location").beginObject().name("uri").value(uri);
        writeRange(json, related.span());
        json.endObject().name("message").value(related.message()).endObject();
      }
      json.endArray();
    }
    json.endObject();
  }

  private void writeRange(JsonWriter json, Span span) throws IOException {
    Position start = text.position(span.start());
    Position end = text.position(span.end());
    json.name("range")
        .jsonValue(
            "{\"start\":{\"line\":"
                + start.line()
                + ",\"character\":"
                + start.column()
                + "},\"end\":{\"line\":"
                + end.line()
                + ",\"character\":"
                + end.column()
                + "}}");
  }
}
