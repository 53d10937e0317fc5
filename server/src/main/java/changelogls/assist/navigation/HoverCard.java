package changelogls.assist.navigation;

import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A hover's content. It takes only plain text, so nothing in a changelog can become markup. */
public final class HoverCard {
  private static final int MAX_LINE_LENGTH = 400;
  private static final int MAX_ITEMS = 10;

  private enum Kind {
    TITLE,
    PARAGRAPH,
    ITEM
  }

  private record Line(Kind kind, String text) {}

  private final Span span;
  private final List<Line> lines = new ArrayList<>();

  HoverCard(Span span, String title) {
    this.span = span;
    add(Kind.TITLE, title);
  }

  /** What the card is about. */
  public Span span() {
    return span;
  }

  void paragraph(String text) {
    add(Kind.PARAGRAPH, text);
  }

  /** The first few of {@code items}, under a label; nothing if there are none. */
  <T> void list(String label, List<T> items, Function<T, String> text) {
    if (!items.isEmpty()) {
      paragraph(label);
    }
    items.stream().limit(MAX_ITEMS).forEach(item -> add(Kind.ITEM, text.apply(item)));
    if (items.size() > MAX_ITEMS) {
      add(Kind.ITEM, "and " + (items.size() - MAX_ITEMS) + " more");
    }
  }

  public String render(boolean markdown) {
    StringBuilder out = new StringBuilder();
    Kind previous = Kind.TITLE;
    for (Line line : lines) {
      out.append(
          out.isEmpty() ? "" : line.kind == Kind.ITEM && previous == Kind.ITEM ? "\n" : "\n\n");
      String text = markdown ? escape(line.text) : line.text;
      out.append(
          line.kind == Kind.ITEM
              ? "- " + text
              : line.kind == Kind.TITLE && markdown ? "**" + text + "**" : text);
      previous = line.kind;
    }
    return out.toString();
  }

  private void add(Kind kind, String text) {
    int end =
        text.offsetByCodePoints(
            0, Math.min(text.codePointCount(0, text.length()), MAX_LINE_LENGTH));
    String line = text.substring(0, end).replaceAll("[\\s\\p{Cc}]+", " ").strip();
    lines.add(new Line(kind, end < text.length() ? line + "…" : line));
  }

  /** Only what can start markup or a link, as some editors show the backslashes. */
  private static String escape(String text) {
    return text.replaceAll(
        "[\\\\`*_\\[\\]<>&~|$]|:(?=//)|(?<=www)\\.|(?<=\\w)@|^[-+=]|^#(?!\\d)|(?<=^\\d{1,9})[.)](?= )",
        "\\\\$0");
  }
}
