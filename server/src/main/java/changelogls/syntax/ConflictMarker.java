package changelogls.syntax;

import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line that git writes into a file that it could not merge.
 *
 * @param line without its line break
 */
public record ConflictMarker(Role kind, Span line) {
  private static final int LENGTH = 7;

  /** The markers in the order of a conflict. */
  public enum Role {
    OURS,
    BASE,
    /** Also a heading's underline, unless it lies in a conflict. */
    DIVIDER,
    THEIRS
  }

  static List<ConflictMarker> in(String source) {
    List<ConflictMarker> markers = new ArrayList<>(0);
    for (int start = 0; start < source.length(); start = Lines.next(source, start)) {
      Role kind = kindAt(source, start);
      if (kind != null) {
        markers.add(new ConflictMarker(kind, new Span(start, Lines.end(source, start))));
      }
    }
    return markers;
  }

  public ConflictMarker shift(int distance) {
    return new ConflictMarker(kind, line.shift(distance));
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
      if (marker.kind != Role.DIVIDER) {
        Arrays.fill(chars, marker.line.start(), marker.line.end(), ' ');
      }
    }
    return new String(chars);
  }

  private static @Nullable Role kindAt(String source, int start) {
    char c = source.charAt(start);
    Role kind =
        switch (c) {
          case '<' -> Role.OURS;
          case '|' -> Role.BASE;
          case '=' -> Role.DIVIDER;
          case '>' -> Role.THEIRS;
          default -> null;
        };
    if (kind == null || !source.startsWith(String.valueOf(c).repeat(LENGTH), start)) {
      return null;
    }
    int after = start + LENGTH;
    return after == source.length() || Lines.isSpace(source.charAt(after)) ? kind : null;
  }
}
