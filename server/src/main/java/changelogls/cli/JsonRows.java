package changelogls.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.PrintWriter;

/** A JSON array that is written as it grows, one element to a line. */
final class JsonRows {
  private final PrintWriter out;
  private boolean empty = true;

  JsonRows(PrintWriter out) {
    this.out = out;
  }

  void add(JsonObject row) {
    out.println(empty ? "[" : ",");
    out.print(Visible.json(row.toString()));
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
