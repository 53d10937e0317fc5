package changelogls.cli.report;

import changelogls.cli.terminal.ControlCharacters;
import com.google.gson.FormattingStyle;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** A JSON array that is written as it grows, one element to a line. */
public final class JsonRows {
  private final PrintWriter out;
  private final JsonWriter json;
  private boolean begun;

  /** Writes a part of the document around the array. */
  interface Frame {
    void write(JsonWriter json) throws IOException;
  }

  public JsonRows(PrintWriter out) {
    this.out = out;
    this.json = new JsonWriter(out);
    json.setFormattingStyle(FormattingStyle.PRETTY.withIndent("").withSpaceAfterSeparators(false));
  }

  public void add(JsonObject row) {
    begin();
    write(writer -> writer.jsonValue(ControlCharacters.json(row.toString())));
  }

  /** Ends the array and the document. */
  public void close() {
    close(writer -> {});
  }

  void close(Frame after) {
    begin();
    write(JsonWriter::endArray);
    write(after);
    out.println();
  }

  void write(Frame part) {
    try {
      part.write(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The array starts late, so that a run that cannot start prints none of it. */
  private void begin() {
    if (!begun) {
      begun = true;
      write(JsonWriter::beginArray);
    }
  }
}
