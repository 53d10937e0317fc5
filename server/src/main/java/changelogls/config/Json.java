package changelogls.config;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and builds plain JSON trees. The server uses them for the messages on the way to the first
 * diagnostics, since binding those to LSP4J's classes would load some two hundred of them.
 */
public final class Json {
  private Json() {}

  /** The member at a dotted path; null if any step is missing. */
  public static @Nullable JsonElement at(@Nullable JsonElement root, String path) {
    JsonElement element = root;
    for (String key : path.split("\\.")) {
      element = element instanceof JsonObject object ? object.get(key) : null;
    }
    return element == null || element.isJsonNull() ? null : element;
  }

  public static boolean isTrue(@Nullable JsonElement root, String path) {
    return "true".equals(text(root, path));
  }

  /** Null unless the member is a string, a number or a flag. */
  public static @Nullable String text(@Nullable JsonElement root, String path) {
    return at(root, path) instanceof JsonPrimitive value ? value.getAsString() : null;
  }

  public static String textOrEmpty(@Nullable JsonElement root, String path) {
    return Objects.requireNonNullElse(text(root, path), "");
  }

  public static List<JsonElement> list(@Nullable JsonElement root, String path) {
    return at(root, path) instanceof JsonArray array ? array.asList() : List.of();
  }

  /**
   * From keys and values in turn. A value is a tree, a string, a number, a flag, a list or null.
   */
  public static JsonObject object(@Nullable Object... members) {
    JsonObject object = new JsonObject();
    for (int i = 0; i < members.length; i += 2) {
      object.add((String) members[i], tree(members[i + 1]));
    }
    return object;
  }

  private static JsonElement tree(@Nullable Object value) {
    if (value == null) {
      return JsonNull.INSTANCE;
    }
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
