package changelogls.model.kubernetes;

import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.syntax.Link;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code [SIG Apps and Node]} that ends a Kubernetes entry.
 *
 * @param span with its brackets
 */
public record SigList(Span span, List<Span> names) {
  private static final String WORD = "SIG";

  /** As the Kubernetes generator joins names. */
  public static String format(List<String> names) {
    int last = names.size() - 1;
    String others = last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ";
    return "[SIG " + others + names.get(last) + "]";
  }

  /** Whether the bracket at {@code open} starts a SIG list. */
  public static boolean opensAt(String source, int open) {
    int after = open + 1 + WORD.length();
    return source.regionMatches(true, open + 1, WORD, 0, WORD.length())
        && after < source.length()
        && Lines.isSpace(source.charAt(after));
  }

  /** Whether the file defines these words as a label, which makes them a link in prose. */
  public boolean isLinkIn(Passage passage, Definitions definitions) {
    return !definitions.isEmpty()
        && definitions.find(passage.source().substring(span.start() + 1, span.end() - 1)) != null;
  }

  /** The list that is the last thing on its line. Two in a row are one, wrongly joined. */
  public static @Nullable SigList find(String source, Span text, List<Link> links) {
    for (int i = links.size() - 1; i >= 0; i--) {
      if (isList(source, links.get(i))) {
        Span span = links.get(i).span();
        String rest = source.substring(span.end(), Lines.end(source, span.end())).strip();
        if (!rest.isEmpty() && !rest.equals(".") && !rest.startsWith("<!--")) {
          return null;
        }
        int first = i;
        while (first > 0
            && isList(source, links.get(first - 1))
            && Lines.trimmedEnd(source, 0, links.get(first).span().start())
                == links.get(first - 1).span().end()) {
          first--;
        }
        Span all = links.get(first).span().through(span);
        return new SigList(all, names(source, all));
      }
    }
    return unclosed(source, text, links);
  }

  /** Directly after a credit, a list can be told without its closing bracket. */
  private static @Nullable SigList unclosed(String source, Span text, List<Link> links) {
    if (text.length() == 0 || !Character.isLetter(source.charAt(text.end() - 1))) {
      return null;
    }
    int open = source.lastIndexOf(") [SIG ", text.end()) + 2;
    boolean last =
        open > 2
            && (links.isEmpty() || links.get(links.size() - 1).span().end() < open)
            && Lines.end(source, open) >= text.end();
    Span span = new Span(open, text.end());
    return last ? new SigList(span, names(source, span)) : null;
  }

  private static boolean isList(String source, Link link) {
    return link.form() == Link.Form.BRACKETED && opensAt(source, link.span().start());
  }

  /** The names between commas, "and" and ampersands, each without a "SIG" before it. */
  public static List<Span> names(String source, Span list) {
    List<Span> names = new ArrayList<>(3);
    int nameStart = -1;
    int nameEnd = -1;
    for (int at = list.start(); at <= list.end(); ) {
      int end = at;
      while (end < list.end() && !isSeparator(source.charAt(end))) {
        end++;
      }
      boolean and = isWord(source, at, end, "and");
      if (end > at && !and && !(nameStart < 0 && isWord(source, at, end, WORD))) {
        nameStart = nameStart < 0 ? at : nameStart;
        nameEnd = end;
      }
      if (nameStart >= 0 && (and || end == list.end() || !Lines.isSpace(source.charAt(end)))) {
        names.add(new Span(nameStart, nameEnd));
        nameStart = -1;
      }
      at = end + 1;
    }
    return names;
  }

  private static boolean isSeparator(char c) {
    return c == ',' || c == '&' || c == ';' || c == '[' || c == ']' || Lines.isSpace(c);
  }

  private static boolean isWord(String source, int start, int end, String word) {
    return end - start == word.length() && source.regionMatches(true, start, word, 0, end - start);
  }
}
