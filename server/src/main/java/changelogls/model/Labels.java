package changelogls.model;

import changelogls.model.reference.Ids;
import changelogls.model.release.VersionToken;
import changelogls.syntax.Block;
import changelogls.text.Lines;
import changelogls.text.Span;

/** Lines that people use to start another list under one heading, such as "On Windows:". */
public final class Labels {
  /** "Changes for Windows users only:" is a label. A longer line is part of a sentence. */
  private static final int MAX_WORDS = 5;

  private Labels() {}

  /** Whether the bullet after {@code entry} is the first of another list. */
  static boolean endsWithLabel(Entry entry, Passage last) {
    return last.credit() == null && (isLabelBullet(entry) || hasLabelAsLastLine(entry, last));
  }

  /** Whether the entry is only a label for the bullets after it. */
  public static boolean isLabelBullet(Release release, Entry entry) {
    return precedesBullet(release, entry)
        && entry.credit() == null
        && isLabelBullet(entry)
        && !lastLineIsLabel(release, entry);
  }

  /** Whether the entry's last line is plainly no part of it, but belongs to what follows. */
  public static boolean lastLineIsLabel(Release release, Entry entry) {
    Passage last = release.passages().get(entry.lastIndex());
    if (last.credit() != null || !hasLabelAsLastLine(entry, last)) {
      return false;
    }
    int end = last.block().contentEnd();
    String line = last.source().substring(Lines.start(last.source(), end), end).strip();
    Span words = new Span(0, line.length() - (line.endsWith(":") ? 1 : 0));
    boolean bold = Emphasis.inside(line, words).start() > 1;
    boolean title = line.endsWith(":") && isShort(line) && Character.isUpperCase(line.charAt(0));
    return ((line.startsWith("#") || bold || title) && precedesBullet(release, entry))
        || (line.startsWith("<a ") && line.endsWith("></a>"));
  }

  /** Whether it is a label, or its last line could be either a label or the end of its text. */
  public static boolean mayBeOrHoldLabel(Release release, Entry entry) {
    return precedesBullet(release, entry)
        && endsWithLabel(entry, release.passages().get(entry.lastIndex()))
        && !lastLineIsLabel(release, entry);
  }

  /**
   * Whether the bullets after a passage are not simply the entries of its section: it is HTML that
   * a reader sees, or a short line above a list.
   */
  public static boolean setsApart(Passage passage, boolean aboveList) {
    if (passage.kind() == Block.Kind.HTML) {
      return Emptiness.isVisible(passage);
    }
    return aboveList
        && passage.kind() == Block.Kind.PARAGRAPH
        && passage.text().endsWith(":")
        && isLabel(passage);
  }

  /** Whether its text has the form of a label: short, citing nothing, and bold or with a colon. */
  public static boolean isLabel(Passage passage) {
    String text = passage.text();
    return (text.endsWith(":") || (text.startsWith("**") && text.endsWith("**")))
        && isShort(text)
        && passage.mentions().isEmpty();
  }

  private static boolean precedesBullet(Release release, Entry entry) {
    Passages passages = release.passages();
    int next = entry.lastIndex() + 1;
    while (next < passages.size() && passages.get(next).isComment()) {
      next++;
    }
    return next < passages.size() && passages.get(next).kind() == Block.Kind.ITEM;
  }

  private static boolean isShort(String line) {
    return line.split(" ", MAX_WORDS + 1).length <= MAX_WORDS;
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
      // A paragraph that is indented less than the entry's text is not part of it in Markdown.
      boolean outside = last.indent() < entry.head().block().text().start();
      return last.kind() == Block.Kind.PARAGRAPH
          && (source.charAt(start) == '#' || (outside && isShort(source.strip())));
    }
    boolean unindented = start - lineStart <= entry.head().indent();
    return unindented && (source.charAt(end - 1) == ':' || isShort(source.substring(start, end)));
  }
}
