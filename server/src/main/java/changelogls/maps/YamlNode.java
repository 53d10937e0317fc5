package changelogls.maps;

import changelogls.text.Span;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A YAML value and where it is written.
 *
 * @param span with its quotes or block header, and without the white space after it
 * @param value empty unless it is a scalar
 * @param indirect whether it has an anchor or a tag, or is an alias. Such a value is never edited
 */
public record YamlNode(
    Form form, Span span, String value, List<YamlNode> items, List<Pair> pairs, boolean indirect) {

  /** How a value is written. */
  public enum Form {
    PLAIN,
    SINGLE_QUOTED,
    DOUBLE_QUOTED,
    LITERAL,
    FOLDED,
    BLOCK_LIST,
    FLOW_LIST,
    BLOCK_MAPPING,
    FLOW_MAPPING
  }

  /** A key of a mapping, and its value. */
  public record Pair(YamlNode key, YamlNode value) {
    public String name() {
      return key.value;
    }
  }

  /** Brings in the keys of another mapping. */
  public static final String MERGE_KEY = "<<";

  public boolean isList() {
    return form == Form.BLOCK_LIST || form == Form.FLOW_LIST;
  }

  public boolean isMapping() {
    return form == Form.BLOCK_MAPPING || form == Form.FLOW_MAPPING;
  }

  public boolean isScalar() {
    return !isList() && !isMapping();
  }

  boolean isBlockScalar() {
    return form == Form.LITERAL || form == Form.FOLDED;
  }

  /** The generator treats a key with such a value as absent. */
  public boolean isNull() {
    return form == Form.PLAIN
        && switch (value) {
          case "", "~", "null", "Null", "NULL" -> true;
          default -> false;
        };
  }

  /** What the generator reads for a switch, or null if it reads none. */
  public @Nullable Boolean asBoolean() {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "true", "false" -> form == Form.PLAIN ? Boolean.valueOf(value) : null;
      case "yes", "y", "on" -> true;
      case "no", "n", "off" -> false;
      default -> null;
    };
  }

  /** The pair with this key, whatever its value. */
  public @Nullable Pair pair(String name) {
    for (Pair pair : pairs) {
      if (pair.name().equals(name)) {
        return pair;
      }
    }
    return null;
  }

  /** The value of a key, or null if it is absent or has none. */
  public @Nullable YamlNode get(String name) {
    Pair pair = pair(name);
    if (pair != null) {
      return pair.value.isNull() ? null : pair.value;
    }
    Pair merged = pair(MERGE_KEY);
    return merged == null ? null : merged.value.get(name);
  }
}
