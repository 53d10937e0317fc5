package changelogls.model.style;

import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.Objects;

/** The marks and spacing of a heading, so that another one can be written like it. */
public final class HeadingForm {
  private final String before;
  private final String after;
  private final int titleLength;
  private final boolean spaced;

  private HeadingForm(String before, String after, int titleLength, boolean spaced) {
    this.before = before;
    this.after = after;
    this.titleLength = titleLength;
    this.spaced = spaced;
  }

  /** For a level at which the file has no heading yet. */
  static HeadingForm plain(int level) {
    return level >= Heading.BOLD_LINE
        ? new HeadingForm("**", "**", 0, true)
        : new HeadingForm("#".repeat(level) + " ", "", 0, true);
  }

  public static HeadingForm of(Passage model) {
    Span title = Objects.requireNonNull(model.heading()).span();
    String source = model.source();
    return new HeadingForm(
        source.substring(0, title.start()),
        source.substring(title.end(), model.block().contentEnd()),
        title.length(),
        model.hasBlankLineAfter());
  }

  /** Whether a blank line follows the heading. */
  public boolean isSpaced() {
    return spaced;
  }

  /** An underline that is as long as the model's title becomes as long as the new one. */
  public String with(String title) {
    if (Lines.end(after, 0) == after.length()) {
      return before + title + after;
    }
    String underline = after.strip();
    boolean fitted = underline.length() == titleLength;
    return title + "\n" + (fitted ? underline.substring(0, 1).repeat(title.length()) : underline);
  }
}
