package changelogls.maps;

import changelogls.model.reference.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The keys that the generator reads. It ignores all others in silence. */
public enum MapKey {
  PR(null, Type.NUMBER),
  COMMIT(null, Type.TEXT),
  RELEASENOTE(null, Type.KEYS),
  DATAFIELDS(null, Type.KEYS),
  PR_BODY(null, Type.TEXT),
  TEXT(RELEASENOTE, Type.TEXT),
  DOCUMENTATION(RELEASENOTE, Type.LINKS),
  AUTHOR(RELEASENOTE, Type.TEXT),
  AREAS(RELEASENOTE, Type.LABELS),
  KINDS(RELEASENOTE, Type.LABELS),
  SIGS(RELEASENOTE, Type.LABELS),
  FEATURE(RELEASENOTE, Type.SWITCH),
  ACTION_REQUIRED(RELEASENOTE, Type.SWITCH),
  DO_NOT_PUBLISH(RELEASENOTE, Type.SWITCH),
  DESCRIPTION(DOCUMENTATION, Type.TEXT),
  URL(DOCUMENTATION, Type.TEXT),
  TYPE(DOCUMENTATION, Type.TEXT);

  /** What a key's value must be. Anything else makes the generator fail. */
  public enum Type {
    NUMBER("a number, without quotes"),
    TEXT("a text. Put quotes around it if it has a colon or starts with a bracket or dash"),
    SWITCH("true or false, without quotes"),
    LABELS("a list of labels, such as [one, two]"),
    LINKS("a list whose items have the keys description, url and type"),
    KEYS("further keys, indented on the lines below it");

    private final String expected;

    Type(String expected) {
      this.expected = expected;
    }

    /** Completes "This key needs …". */
    public String expected() {
      return expected;
    }

    public boolean fits(YamlNode value) {
      return switch (this) {
        case NUMBER -> value.form() == YamlNode.Form.PLAIN && Ids.number(value.value()) > 0;
        case TEXT -> value.isScalar();
        case SWITCH -> value.asBoolean() != null;
        case LABELS, LINKS -> value.isList();
        case KEYS -> value.isMapping();
      };
    }
  }

  private final @Nullable MapKey parent;
  private final Type type;
  private final String word = name().toLowerCase(Locale.ROOT);

  MapKey(@Nullable MapKey parent, Type type) {
    this.parent = parent;
    this.type = type;
  }

  /** The key that is written so, at whatever level it belongs. */
  public static @Nullable MapKey named(String word) {
    for (MapKey key : values()) {
      if (key.word.equals(word)) {
        return key;
      }
    }
    return null;
  }

  /** The words of the keys that belong under a key, or at the top for null. */
  public static List<String> wordsUnder(@Nullable MapKey parent) {
    List<String> words = new ArrayList<>();
    for (MapKey key : values()) {
      if (key.parent == parent) {
        words.add(key.word);
      }
    }
    return words;
  }

  public String word() {
    return word;
  }

  /** Null for a key at the top. */
  public @Nullable MapKey parent() {
    return parent;
  }

  public Type type() {
    return type;
  }
}
