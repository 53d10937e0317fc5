package changelogls.assist.navigation;

import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A hover's content. It takes only plain text, so nothing in a changelog can become markup. */
public final class HoverCard {
  private static final int MAX_LINE_LENGTH = 400;
  private static final int MAX_ITEMS = 10;

  private record CardLine(String text, boolean listed) {}

  private final Span span;
  private final String title;
  private final List<CardLine> lines = new ArrayList<>();

  HoverCard(Span span, String title) {
    this.span = span;
    this.title = oneLine(title);
  }

  /** What the card is about. */
  public Span span() {
    return span;
  }

  void paragraph(String text) {
    lines.add(new CardLine(oneLine(text), false));
  }

  /** The first few of {@code items}, under a label; nothing if there are none. */
  <T> void list(String label, List<T> items, Function<T, String> text) {
    if (!items.isEmpty()) {
      paragraph(label);
    }
    for (T item : items.subList(0, Math.min(items.size(), MAX_ITEMS))) {
      lines.add(new CardLine(oneLine(text.apply(item)), true));
    }
    if (items.size() > MAX_ITEMS) {
      lines.add(new CardLine("and " + (items.size() - MAX_ITEMS) + " more", true));
    }
  }

  public String render(boolean markdown) {
    StringBuilder out = new StringBuilder(markdown ? "**" + escape(title) + "**" : title);
    boolean inList = false;
    for (CardLine line : lines) {
      out.append(line.listed && inList ? "\n" : "\n\n").append(line.listed ? "- " : "");
      out.append(markdown ? escape(line.text) : line.text);
      inList = line.listed;
    }
    return out.toString();
  }

  private static String oneLine(String text) {
    int end =
        text.offsetByCodePoints(
            0, Math.min(text.codePointCount(0, text.length()), MAX_LINE_LENGTH));
    String line = text.substring(0, end).replaceAll("[\\s\\p{Cc}]+", " ").strip();
    return end < text.length() ? line + "…" : line;
  }

  /** Only what can start markup or a link, as some editors show the backslashes. */
  private static String escape(String text) {
    return text.replaceAll(
        "[\\\\`*_\\[\\]<>&~|$]|:(?=//)|(?<=www)\\.|(?<=\\w)@|^[-+=]|^#(?!\\d)|(?<=^\\d{1,9})[.)](?= )",
        "\\\\$0");
  }
}
