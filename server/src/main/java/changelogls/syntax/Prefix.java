package changelogls.syntax;

import changelogls.text.Lines;
import changelogls.text.Text;
import java.util.regex.Pattern;

/** What may stand before a file's Markdown: a byte order mark and front matter. */
final class Prefix {
  /** Longer front matter is read as Markdown, so that an edit never has to search far. */
  private static final int MAX_LENGTH = 16_384;

  private Prefix() {}

  static int length(Text text) {
    String first = text.slice(0, Math.min(text.length(), 4));
    int mark = first.startsWith("\uFEFF") ? 1 : 0;
    if (!first.startsWith("---", mark) && !first.startsWith("+++", mark)) {
      return mark;
    }
    String head = text.slice(mark, Math.min(text.length(), MAX_LENGTH));
    return mark + FrontMatter.length(head);
  }

  private static final class FrontMatter {
    /** Without a key on the next line, the dashes are just a horizontal rule. */
    private static final Pattern OPENING =
        Pattern.compile("(---|\\+\\+\\+)[ \\t]*+\\R\\s*+(?:#.*+\\s*+){0,9}[\\w\"'.-]++ *+[:=]");

    static int length(String head) {
      if (!OPENING.matcher(head).lookingAt()) {
        return 0;
      }
      String fence = head.substring(0, 3);
      for (int at = Lines.next(head, 0); at < head.length(); at = Lines.next(head, at)) {
        if (head.substring(at, Lines.end(head, at)).stripTrailing().equals(fence)) {
          return Lines.next(head, at);
        }
      }
      return 0;
    }
  }
}
