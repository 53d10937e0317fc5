package changelogls;

import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A changelog written for a test. {@code {pr 5}} and {@code {by ada}} stand for links, {@code {U}}
 * for the repository's URL, {@code $0} for the cursor, and «guillemets» mark ranges.
 */
public record Sample(String text, int cursor, List<Span> ranges) {
  public static final String REPOSITORY = "https://github.com/acme/app";

  /** The ways of saving a file that must make no difference. */
  public static final List<UnaryOperator<String>> SAVED_FORMS =
      List.of(text -> text, text -> text.replace("\n", "\r\n"), text -> "\uFEFF" + text);

  public static Sample of(String marked) {
    String expanded = expand(marked);
    StringBuilder text = new StringBuilder();
    List<Span> ranges = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    int cursor = -1;
    for (int i = 0; i < expanded.length(); i++) {
      char c = expanded.charAt(i);
      if (expanded.startsWith("$0", i)) {
        cursor = text.length();
        i++;
      } else if (c == '«') {
        open.push(text.length());
      } else if (c == '»') {
        ranges.add(new Span(open.pop(), text.length()));
      } else {
        text.append(c);
      }
    }
    return new Sample(text.toString(), cursor, ranges);
  }

  public static String expand(String shorthand) {
    return shorthand
        .replaceAll("\\{pr (\\d+)}", "[#$1]({U}/pull/$1)")
        .replaceAll("\\{by ([\\w-]+)}", "[@$1](https://github.com/$1)")
        .replace("{U}", REPOSITORY);
  }

  /** The text with guillemets around each span. */
  public static String mark(String text, List<Span> spans) {
    List<Edit> marks = new ArrayList<>();
    for (Span span : spans) {
      marks.add(Edit.insert(span.start(), "«"));
      marks.add(Edit.insert(span.end(), "»"));
    }
    return Edits.apply(text, marks);
  }

  public Changelog changelog() {
    return Changelog.parse(text);
  }
}
