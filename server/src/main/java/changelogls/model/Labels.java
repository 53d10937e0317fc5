package changelogls.model;

import changelogls.model.reference.Ids;
import changelogls.model.release.VersionToken;
import changelogls.syntax.Block;
import changelogls.text.Lines;
import changelogls.text.Span;

/** Lines that people use to start another list under one heading, such as "On Windows:". */
final class Labels {
  private static final int MAX_WORDS = 5;

  private Labels() {}

  /** Whether the bullet after {@code entry} is the first of another list. */
  static boolean endsWithLabel(Entry entry, Passage last) {
    return last.credit() == null && (isLabelBullet(entry) || hasLabelAsLastLine(entry, last));
  }

  /** {@code - Linux:}, {@code - **core**} or {@code - v1.1.0}, with nothing nested in it. */
  private static boolean isLabelBullet(Entry entry) {
    Block block = entry.head().block();
    Span text = block.text();
    if (entry.firstIndex() != entry.lastIndex() || text.length() == 0) {
      return false;
    }
    String source = block.source();
    char first = source.charAt(text.start());
    char end = source.charAt(text.end() - 1);
    if (end == ':' || end == '：') {
      return true;
    }
    if (first == '*' && end == '*') {
      return source.indexOf('*', text.start() + 2) >= text.end() - 2;
    }
    Span version =
        Ids.isDigit(end) && (first == 'v' || Ids.isDigit(first))
            ? VersionToken.find(text.of(source), null)
            : null;
    return version != null && version.start() <= 1;
  }

  /** Without a blank line before it, Markdown takes a label for the end of the bullet above. */
  private static boolean hasLabelAsLastLine(Entry entry, Passage last) {
    String source = last.source();
    int end = last.block().contentEnd();
    if (last.kind() == Block.Kind.CODE
        || (source.charAt(end - 1) == '.' && last.kind() == Block.Kind.ITEM)) {
      return false;
    }
    int lineStart = Lines.start(source, end);
    int start = Lines.trimmedStart(source, lineStart, end);
    if (lineStart == 0) {
      return last.kind() == Block.Kind.PARAGRAPH && source.charAt(start) == '#';
    }
    boolean unindented = start - lineStart <= entry.head().indent();
    return unindented
        && (source.charAt(end - 1) == ':'
            || source.substring(start, end).split(" ", MAX_WORDS + 1).length <= MAX_WORDS);
  }
}
