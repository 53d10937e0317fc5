package changelogls.assist.navigation;

import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A hover's content. It takes only plain text, so nothing in a changelog can become markup. */
public final class HoverCard {
  private static final int MAX_LINE_LENGTH = 400;
  private static final int MAX_ITEMS = 10;

  private enum LineStyle {
    TITLE,
    PARAGRAPH,
    ITEM
  }

  private record CardLine(LineStyle kind, String text) {}

  private final Span span;
  private final List<CardLine> lines = new ArrayList<>();

  HoverCard(Span span, String title) {
    this.span = span;
    add(LineStyle.TITLE, title);
  }

  /** What the card is about. */
  public Span span() {
    return span;
  }

  void paragraph(String text) {
    add(LineStyle.PARAGRAPH, text);
  }

  /** The first few of {@code items}, under a label; nothing if there are none. */
  <T> void list(String label, List<T> items, Function<T, String> text) {
    if (!items.isEmpty()) {
      paragraph(label);
    }
    items.stream().limit(MAX_ITEMS).forEach(item -> add(LineStyle.ITEM, text.apply(item)));
    if (items.size() > MAX_ITEMS) {
      add(LineStyle.ITEM, "and " + (items.size() - MAX_ITEMS) + " more");
    }
  }

  public String render(boolean markdown) {
    StringBuilder out = new StringBuilder();
    LineStyle previous = LineStyle.TITLE;
    for (CardLine line : lines) {
      out.append(
          out.isEmpty()
              ? ""
              : line.kind == LineStyle.ITEM && previous == LineStyle.ITEM ? "\n" : "\n\n");
      String text = markdown ? escape(line.text) : line.text;
      out.append(
          line.kind == LineStyle.ITEM
              ? "- " + text
              : line.kind == LineStyle.TITLE && markdown ? "**" + text + "**" : text);
      previous = line.kind;
    }
    return out.toString();
  }

  private void add(LineStyle kind, String text) {
    int end =
        text.offsetByCodePoints(
            0, Math.min(text.codePointCount(0, text.length()), MAX_LINE_LENGTH));
    String line = text.substring(0, end).replaceAll("[\\s\\p{Cc}]+", " ").strip();
    lines.add(new CardLine(kind, end < text.length() ? line + "…" : line));
  }

  /** Only what can start markup or a link, as some editors show the backslashes. */
  private static String escape(String text) {
    return text.replaceAll(
        "[\\\\`*_\\[\\]<>&~|$]|:(?=//)|(?<=www)\\.|(?<=\\w)@|^[-+=]|^#(?!\\d)|(?<=^\\d{1,9})[.)](?= )",
        "\\\\$0");
  }
}
