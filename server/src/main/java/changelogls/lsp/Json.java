package changelogls.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and builds plain JSON trees, for the few messages on the way to the first diagnostics.
 * Binding those to LSP4J's classes would load some two hundred of them.
 */
final class Json {
  private Json() {}

  /** The member at a dotted path; null if any step is missing. */
  static @Nullable JsonElement at(@Nullable JsonElement root, String path) {
    JsonElement element = root;
    for (String key : path.split("\\.")) {
      element = element instanceof JsonObject object ? object.get(key) : null;
    }
    return element == null || element.isJsonNull() ? null : element;
  }

  static boolean isTrue(@Nullable JsonElement root, String path) {
    return "true".equals(text(root, path));
  }

  static @Nullable String text(@Nullable JsonElement root, String path) {
    JsonElement element = at(root, path);
    return element != null && element.isJsonPrimitive() ? element.getAsString() : null;
  }

  static List<JsonElement> list(@Nullable JsonElement root, String path) {
    return at(root, path) instanceof JsonArray array ? array.asList() : List.of();
  }

  /** From keys and values in turn. A value is a tree, a string, a number, a flag or a list. */
  static JsonObject object(Object... members) {
    JsonObject object = new JsonObject();
    for (int i = 0; i < members.length; i += 2) {
      object.add((String) members[i], tree(members[i + 1]));
    }
    return object;
  }

  private static JsonElement tree(Object value) {
    if (value instanceof List<?> list) {
      JsonArray array = new JsonArray();
      for (Object element : list) {
        array.add(tree(element));
      }
      return array;
    }
    if (value instanceof JsonElement element) {
      return element;
    }
    if (value instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    }
    return value instanceof Number number
        ? new JsonPrimitive(number)
        : new JsonPrimitive(value.toString());
  }
}
