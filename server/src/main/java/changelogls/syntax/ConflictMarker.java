package changelogls.syntax;

import changelogls.text.Lines;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line that git writes into a file that it could not merge, or what a formatter has made of it.
 *
 * @param line without its line break
 */
public record ConflictMarker(Role role, Span line) {
  private static final int LENGTH = 7;

  /** What a formatter makes of the closing marker, which Markdown reads as seven quotes. */
  private static final String NESTED_QUOTES = "> > > > > > >";

  /** Markdown reads a line that is indented further as code. */
  private static final int MAX_INDENT = 3;

  /** The markers in the order of a conflict. */
  public enum Role {
    OURS,
    BASE,
    /** Also a heading's underline, unless it lies in a conflict. */
    DIVIDER,
    THEIRS
  }

  /** The markers in a part of a text, given with its source, and relative to the part. */
  static List<ConflictMarker> in(Text text, Span part, String source) {
    List<ConflictMarker> markers = new ArrayList<>(0);
    int last = text.position(part.end()).line();
    for (int line = text.position(part.start()).line(); line <= last; line++) {
      int start = Math.max(0, text.line(line).start() - part.start());
      Role role = start < source.length() ? roleAt(source, start) : null;
      if (role != null) {
        markers.add(new ConflictMarker(role, new Span(start, Lines.end(source, start))));
      }
    }
    return markers;
  }

  public ConflictMarker shift(int distance) {
    return new ConflictMarker(role, line.shift(distance));
  }

  /**
   * Replaces the markers with spaces, since Markdown would join them to the entries around them. A
   * divider stays, because it may be a heading's underline.
   */
  static String blank(List<ConflictMarker> markers, String source) {
    if (markers.isEmpty()) {
      return source;
    }
    char[] chars = source.toCharArray();
    for (ConflictMarker marker : markers) {
      if (marker.role != Role.DIVIDER) {
        Arrays.fill(chars, marker.line.start(), marker.line.end(), ' ');
      }
    }
    return new String(chars);
  }

  /** A formatter may indent a marker under an entry, make a heading of it, or escape it. */
  private static int afterFormatting(String source, int lineStart) {
    int at = lineStart;
    while (at < lineStart + MAX_INDENT && at + 1 < source.length() && source.charAt(at) == ' ') {
      at++;
    }
    char first = source.charAt(at);
    if (first == '#' && source.startsWith("# <", at)) {
      return at + 2;
    }
    return first == '\\' && at + 1 < source.length() ? at + 1 : at;
  }

  private static @Nullable Role roleAt(String source, int lineStart) {
    int start = afterFormatting(source, lineStart);
    char c = source.charAt(start);
    Role role =
        switch (c) {
          case '<' -> Role.OURS;
          case '|' -> Role.BASE;
          case '=' -> Role.DIVIDER;
          case '>' -> Role.THEIRS;
          default -> null;
        };
    if (role == null) {
      return null;
    }
    String marker =
        source.startsWith(NESTED_QUOTES, start) ? NESTED_QUOTES : String.valueOf(c).repeat(LENGTH);
    if (!source.startsWith(marker, start)) {
      return null;
    }
    int after = start + marker.length();
    return after == source.length() || Lines.isSpace(source.charAt(after)) ? role : null;
  }
}
