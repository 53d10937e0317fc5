package changelogls.cli.report;

import changelogls.cli.terminal.ControlCharacters;
import changelogls.text.Span;
import changelogls.text.Text;

/**
 * The first line of a range, fit for a terminal and cut around the range if it is long.
 *
 * @param indent the terminal cells before the range
 * @param width the cells of the range, at least one
 */
record Excerpt(String line, int indent, int width) {
  private static final int MAX_LENGTH = 110;
  private static final int LEAST_LEAD = 30;
  private static final String CUT = "…";
  private static final int ZERO_WIDTH_JOINER = 0x200D;

  /** First and last code points of the East Asian wide blocks and of the emoji. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x231A, 0x231B, 0x23E9, 0x23EC, 0x2614, 0x2615, 0x26A1, 0x26A1, 0x26D4, 0x26D4,
    0x2705, 0x2705, 0x2728, 0x2728, 0x274C, 0x274C, 0x2753, 0x2757, 0x2795, 0x2797, 0x2B50, 0x2B50,
    0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60, 0xFFE0, 0xFFE6,
    0x1F191, 0x1F19A, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F7E0, 0x1F7EB, 0x1F900, 0x1FAFF,
    0x20000, 0x3FFFD
  };

  static Excerpt of(Text text, Span span) {
    Span line = text.lineAt(span.start());
    int lineStart = Math.max(line.start(), ReportedRange.textStart(text));
    int start = Math.max(lineStart, Math.min(span.start(), line.end()));
    int end = Math.max(start, Math.min(span.end(), line.end()));

    int lead = Math.max(LEAST_LEAD, (MAX_LENGTH - (end - start)) / 2);
    int from = Math.max(lineStart, Math.min(start - lead, line.end() - MAX_LENGTH));
    int to = wholeCharacter(text, Math.min(line.end(), from + MAX_LENGTH));
    from = wholeCharacter(text, from);
    end = Math.min(end, to);

    String before = (from > lineStart ? CUT : "") + shown(text.slice(from, start));
    String marked = shown(text.slice(start, end));
    String after = shown(text.slice(end, to)) + (to < line.end() ? CUT : "");
    return new Excerpt(before + marked + after, cells(before), Math.max(1, cells(marked)));
  }

  private static int wholeCharacter(Text text, int offset) {
    boolean inPair =
        offset < text.length()
            && Character.isLowSurrogate(text.slice(offset, offset + 1).charAt(0));
    return inPair ? offset - 1 : offset;
  }

  private static String shown(String source) {
    return ControlCharacters.line(source.replace("\t", "    "));
  }

  private static int cells(String shown) {
    int cells = 0;
    int previous = 0;
    for (int i = 0; i < shown.length(); i += Character.charCount(previous)) {
      int c = shown.codePointAt(i);
      boolean joinedEmoji =
          previous == ZERO_WIDTH_JOINER && Character.getType(c) == Character.OTHER_SYMBOL;
      cells += joinedEmoji ? 0 : cells(c);
      previous = c;
    }
    return cells;
  }

  private static int cells(int c) {
    if (c < 0x300) {
      return 1;
    }
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int i = 0; i < WIDE.length; i += 2) {
      if (c >= WIDE[i] && c <= WIDE[i + 1]) {
        return 2;
      }
    }
    return 1;
  }
}
