package changelogls.cli.report;

import changelogls.cli.terminal.ControlCharacters;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.PrintWriter;

/** A JSON array that is written as it grows, one element to a line. */
public final class JsonRows {
  private final PrintWriter out;
  private boolean empty = true;

  public JsonRows(PrintWriter out) {
    this.out = out;
  }

  void add(JsonObject row) {
    out.println(empty ? "[" : ",");
    out.print(ControlCharacters.json(row.toString()));
    empty = false;
  }

  void close() {
    out.println(empty ? "[]" : System.lineSeparator() + "]");
  }

  static JsonObject object(String name, JsonElement value) {
    JsonObject object = new JsonObject();
    object.add(name, value);
    return object;
  }

  static JsonObject object(String name, String value) {
    JsonObject object = new JsonObject();
    object.addProperty(name, value);
    return object;
  }
}
