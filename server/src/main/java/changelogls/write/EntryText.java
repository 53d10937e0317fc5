package changelogls.write;

import changelogls.model.Entry;
import changelogls.model.Labels;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.SuppressionComment;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry apart from any list, which can be written with any bullet and indentation. */
public final class EntryText {
  /** The suppression comments above it, which are about it and so go where it goes. */
  private final List<String> comments;

  private final Bullet bullet;
  private final String source;

  private final boolean block;

  private EntryText(List<String> comments, String source, boolean block) {
    this.block = block;
    this.comments = comments;
    this.bullet = Bullet.of(source);
    this.source = source;
  }

  /** A new entry, from one line of Markdown without a bullet. */
  public static EntryText of(String line) {
    return new EntryText(List.of(), "- " + line.strip(), false);
  }

  /** Text that has more than entries in it, and is written as it is, below a section's own. */
  static EntryText block(String text) {
    return new EntryText(List.of(), text, true);
  }

  boolean isBlock() {
    return block;
  }

  static EntryText of(Release release, Entry entry) {
    List<String> comments =
        release.passages().list().subList(firstIndex(release, entry), entry.firstIndex()).stream()
            .map(comment -> comment.source().strip())
            .toList();
    return new EntryText(comments, release.slice(spanOf(release, entry)), false);
  }

  /** An entry's Markdown, as it would be outside any list. */
  public static String withoutBullet(Release release, Entry entry) {
    String source = release.slice(spanOf(release, entry));
    return new EntryText(List.of(), source, false).writtenWith(new Bullet(""), null).strip();
  }

  /** The index of the first suppression comment above an entry, or else of the entry itself. */
  static int firstIndex(Release release, Entry entry) {
    Passages passages = release.passages();
    int first = entry.firstIndex();
    for (int i = first - 1; i >= 0 && passages.get(i).isComment(); i--) {
      first = SuppressionComment.isAboutNext(passages.get(i)) ? i : first;
    }
    return first;
  }

  /** An entry's lines up to the last line break, without a label for the list after it. */
  static Span spanOf(Release release, Entry entry) {
    Span lines = entry.lines();
    String text = release.slice(lines);
    int end = Lines.trimmedEnd(text, 0, text.length());
    if (Labels.lastLineIsLabel(release, entry)) {
      end = Lines.trimmedEnd(text, 0, Lines.start(text, end));
    }
    return new Span(0, Lines.end(text, end)).shift(lines.start());
  }

  /**
   * Its lines under another bullet, with its comments above them.
   *
   * @param above the bullet of the entry that it will follow, if any. Comments are indented into
   *     that entry, because they would otherwise split the list
   */
  String writtenWith(Bullet newBullet, @Nullable Bullet above) {
    if (block) {
      return source;
    }
    StringBuilder text = new StringBuilder();
    String margin = " ".repeat(above == null ? newBullet.indent() : above.textColumn());
    for (String comment : comments) {
      comment.lines().forEach(line -> text.append(margin).append(line.strip()).append('\n'));
    }
    List<String> lines = source.lines().toList();
    String first = lines.get(0);
    text.append(newBullet.text())
        .append(first, Math.min(bullet.text().length(), first.length()), first.length());
    for (String line : lines.subList(1, lines.size())) {
      text.append('\n').append(reindented(line, newBullet));
    }
    return text.toString();
  }

  /** A line keeps its distance from the entry's text, or from the bullet if it is left of that. */
  private String reindented(String line, Bullet newBullet) {
    if (line.isBlank()
        || (newBullet.indent() == bullet.indent()
            && newBullet.textColumn() == bullet.textColumn())) {
      return line;
    }
    int start = Lines.trimmedStart(line, 0, line.length());
    int indent = Lines.width(line, start);
    if (indent < bullet.textColumn()) {
      int shifted = indent == 0 ? 0 : Math.max(0, indent + newBullet.indent() - bullet.indent());
      return " ".repeat(shifted) + line.substring(start);
    }
    // White space to the right of the text's column may be part of a code block, so it is copied.
    int margin = 0;
    while (Lines.width(line, margin) < bullet.textColumn()) {
      margin++;
    }
    int column = Lines.width(line, margin) - bullet.textColumn() + newBullet.textColumn();
    return " ".repeat(column) + line.substring(margin);
  }
}
