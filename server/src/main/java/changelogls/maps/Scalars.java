package changelogls.maps;

import changelogls.maps.YamlNode.Form;
import java.util.Locale;

/** Writes a text in each of YAML's ways. Callers read the result back, since not all ways fit. */
final class Scalars {
  private Scalars() {}

  /** A text as it must stand inside a scalar of this form. */
  static String escaped(String text, Form form) {
    if (form != Form.DOUBLE_QUOTED) {
      return form == Form.SINGLE_QUOTED ? text.replace("'", "''") : text;
    }
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> out.append('\\').append(c);
        case '\n' -> out.append("\\n");
        case '\t' -> out.append("\\t");
        default -> out.append(needsEscape(c) ? String.format(Locale.ROOT, "\\u%04X", (int) c) : c);
      }
    }
    return out.toString();
  }

  /** Whether a text is safe only between double quotes. */
  static boolean needsEscapes(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (needsEscape(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /**
   * The generator's parser follows an older YAML than ours, with more line breaks and fewer tabs.
   */
  private static boolean needsEscape(char c) {
    return (Character.isISOControl(c) && c != '\n')
        || c == 0x2028
        || c == 0x2029
        || c == 0xFEFF
        || c >= 0xFFFE;
  }

  /**
   * The whole scalar.
   *
   * @param comment what followed the old scalar's block header, which must stay on the key's line
   * @param newLine the file's line break, and the indentation of a block's lines
   */
  static String written(String text, Form form, String comment, String newLine) {
    return switch (form) {
      case SINGLE_QUOTED -> "'" + escaped(text, form) + "'" + comment;
      case DOUBLE_QUOTED -> '"' + escaped(text, form) + '"' + comment;
      case LITERAL, FOLDED -> {
        StringBuilder block = new StringBuilder(form == Form.LITERAL ? "|" : ">");
        block.append(text.endsWith("\n") ? "" : "-").append(comment);
        for (String line : text.split("\n", 0)) {
          block.append(line.isEmpty() ? newLine.replace(" ", "") : newLine).append(line);
        }
        yield block.toString();
      }
      default -> text + comment;
    };
  }
}
