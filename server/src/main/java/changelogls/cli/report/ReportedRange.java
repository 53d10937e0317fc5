package changelogls.cli.report;

import changelogls.text.Position;
import changelogls.text.Span;
import changelogls.text.Text;

/** A range as reports give it: from 1, in UTF-16 units, its end exclusive, a BOM not counted. */
record ReportedRange(int line, int column, int endLine, int endColumn) {
  static ReportedRange of(Text text, Span span) {
    Position start = text.position(span.start());
    Position end = text.position(span.end());
    return new ReportedRange(
        start.line() + 1, column(text, start), end.line() + 1, column(text, end));
  }

  /** The offset of the first character that an editor shows. */
  static int textStart(Text text) {
    return text.length() > 0 && text.slice(0, 1).equals("\uFEFF") ? 1 : 0;
  }

  private static int column(Text text, Position position) {
    return Math.max(0, position.column() - (position.line() == 0 ? textStart(text) : 0)) + 1;
  }
}
