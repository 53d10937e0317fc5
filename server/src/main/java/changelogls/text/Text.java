package changelogls.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An immutable text, and the one converter between offsets and positions.
 *
 * <p>It is kept in pieces of whole lines, so an edit copies one piece and shares the others.
 */
public final class Text {
  private static final int PIECE_LENGTH = 2048;

  private final Piece[] pieces;
  private final int[] starts;
  private final int[] firstLines;

  /** Every piece but the last ends with a line break, so its last line start is its end. */
  private static final class Piece {
    final String source;
    final int[] lineStarts;

    Piece(String source) {
      char[] chars = source.toCharArray();
      int[] found = new int[32];
      int lines = 1;
      for (int at = 0; at < chars.length; at++) {
        char c = chars[at];
        if (c <= '\r' && (c == '\n' || (c == '\r' && !source.startsWith("\n", at + 1)))) {
          found = lines < found.length ? found : Arrays.copyOf(found, 2 * lines);
          found[lines++] = at + 1;
        }
      }
      this.source = source;
      this.lineStarts = Arrays.copyOf(found, lines);
    }
  }

  private Text(Piece[] pieces, int[] starts, int[] firstLines) {
    this.pieces = pieces;
    this.starts = starts;
    this.firstLines = firstLines;
  }

  public static Text of(String source) {
    Piece[] empty = {new Piece("")};
    return new Text(empty, new int[2], new int[2]).edited(Edit.insert(0, source));
  }

  public int length() {
    return starts[pieces.length];
  }

  public int lineCount() {
    return firstLines[pieces.length] + 1;
  }

  public String slice(Span span) {
    return slice(span.start(), span.end());
  }

  public String slice(int start, int end) {
    int index = pieceAt(start);
    if (end <= starts[index + 1]) {
      return pieces[index].source.substring(start - starts[index], end - starts[index]);
    }
    List<String> parts = new ArrayList<>();
    for (; index < pieces.length && starts[index] < end; index++) {
      int from = Math.max(start, starts[index]) - starts[index];
      int to = Math.min(end, starts[index + 1]) - starts[index];
      parts.add(pieces[index].source.substring(from, to));
    }
    return String.join("", parts);
  }

  public Position position(int offset) {
    int index = pieceAt(offset);
    int[] lineStarts = pieces[index].lineStarts;
    int inPiece = offset - starts[index];
    int line = Offsets.indexAt(lineStarts, lineStarts.length, inPiece);
    return new Position(firstLines[index] + line, inPiece - lineStarts[line]);
  }

  /** The offset of a position, clamped to its line and to the text. */
  public int offset(int line, int column) {
    if (line < 0 || line >= lineCount()) {
      return line < 0 ? 0 : length();
    }
    Span span = line(line);
    return span.start() + Math.max(0, Math.min(column, span.length()));
  }

  /** A line without its line break. */
  public Span line(int line) {
    int index = Offsets.indexAt(firstLines, pieces.length, line);
    Piece piece = pieces[index];
    int inPiece = line - firstLines[index];
    int start = piece.lineStarts[inPiece];
    int end = piece.source.length();
    if (inPiece + 1 < piece.lineStarts.length) {
      end = piece.lineStarts[inPiece + 1];
      end -= piece.source.startsWith("\r\n", end - 2) ? 2 : 1;
    }
    return new Span(starts[index] + start, starts[index] + end);
  }

  /** The line that holds {@code offset}, without its line break. */
  public Span lineAt(int offset) {
    return line(position(offset).line());
  }

  /**
   * The line break that text added at {@code offset} should use: that of its line, or else of the
   * line before.
   */
  public String lineBreakAt(int offset) {
    int line = Math.min(position(offset).line(), lineCount() - 2);
    return line < 0 ? "\n" : slice(line(line).end(), line(line + 1).start());
  }

  public Text edited(Edit edit) {
    // An edit at the start of a piece takes the piece before too, because a new \n could join its
    // last \r.
    int first = pieceAt(Math.max(0, edit.span().start() - 1));
    int last = pieceAt(edit.span().end());
    String before = slice(starts[first], edit.span().start());
    String after = slice(edit.span().end(), starts[last + 1]);
    List<Piece> added = split(before.concat(edit.text()).concat(after));

    int tail = pieces.length - last - 1;
    int count = first + added.size() + tail;
    Piece[] newPieces = Arrays.copyOf(pieces, count);
    int[] newStarts = Arrays.copyOf(starts, count + 1);
    int[] newLines = Arrays.copyOf(firstLines, count + 1);
    int next = first;
    for (Piece piece : added) {
      newPieces[next] = piece;
      newStarts[next + 1] = newStarts[next] + piece.source.length();
      newLines[next + 1] = newLines[next] + piece.lineStarts.length - 1;
      next++;
    }
    System.arraycopy(pieces, last + 1, newPieces, next, tail);
    copyShifted(starts, last + 1, newStarts, next);
    copyShifted(firstLines, last + 1, newLines, next);
    return new Text(newPieces, newStarts, newLines);
  }

  @Override
  public String toString() {
    return slice(0, length());
  }

  private int pieceAt(int offset) {
    return Offsets.indexAt(starts, pieces.length, offset);
  }

  /** Fills {@code to} after {@code toIndex} with offsets as far apart as those in {@code from}. */
  private static void copyShifted(int[] from, int fromIndex, int[] to, int toIndex) {
    int distance = to[toIndex] - from[fromIndex];
    for (int i = 1; fromIndex + i < from.length; i++) {
      to[toIndex + i] = from[fromIndex + i] + distance;
    }
  }

  private static List<Piece> split(String source) {
    List<Piece> pieces = new ArrayList<>();
    int start = 0;
    while (source.length() - start > 2 * PIECE_LENGTH) {
      int end = Lines.next(source, start + PIECE_LENGTH);
      if (end == source.length()) {
        break;
      }
      pieces.add(new Piece(source.substring(start, end)));
      start = end;
    }
    pieces.add(new Piece(source.substring(start)));
    return pieces;
  }
}
