package changelogls.syntax;

import changelogls.text.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line that holds only a label and a URL, and that Markdown did not take for a link definition.
 * Either its punctuation is wrong, or it follows a line of text.
 */
public record DefinitionLine(String label, String url, boolean wellFormed) {
  /** A longer line is prose, and is not read. */
  private static final int MAX_LENGTH = 500;

  private static final Pattern WELL_FORMED =
      Pattern.compile("\\[([^\\[\\]^][^\\[\\]]*+)]:\\s*+(?=\\S*[/#])(\\S++)(?:\\s++\"[^\"]*+\")?");
  private static final Pattern BROKEN =
      Pattern.compile(
          "\\[([^\\[\\]^][^\\[\\]]*?)(?:]?\\s*+[:;]++\\s*+|]\\s++)(https?://[^\\s\\]]++)]?");

  public static @Nullable DefinitionLine of(String source, Span line) {
    if (line.length() > MAX_LENGTH) {
      return null;
    }
    String text = line.of(source).strip();
    Matcher whole = WELL_FORMED.matcher(text);
    if (whole.matches() && !whole.group(2).endsWith("]")) {
      return new DefinitionLine(whole.group(1), whole.group(2), true);
    }
    Matcher broken = BROKEN.matcher(text);
    return broken.matches() ? new DefinitionLine(broken.group(1), broken.group(2), false) : null;
  }
}
