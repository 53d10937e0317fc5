package changelogls.model.reference;

import changelogls.model.Emphasis;
import changelogls.text.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A reference as the reader sees it: {@code #12}, {@code !12}, {@code GH-12}, {@code a/b#12}, a
 * commit hash or a compare range.
 *
 * @param qualifier what stands before the sigil, such as {@code owner/name}; often empty
 * @param sigil empty for a plain number, a hash or a range
 * @param number 0 unless {@code id} is a number
 */
public record Shown(Span span, String qualifier, String sigil, String id, int number) {
  public Span idSpan() {
    return new Span(span.end() - id.length(), span.end());
  }

  public Span qualifierSpan() {
    return new Span(span.start(), span.start() + qualifier.length());
  }

  /** Whether it is a {@code #12} or {@code !12} that names no repository. */
  public boolean isPlain() {
    return qualifier.isEmpty() && sigil.length() == 1;
  }

  /** The qualifier in lower case, if it has the form {@code owner/name}. */
  public @Nullable String project() {
    return qualifier.indexOf('/') > 0 && !qualifier.endsWith("/")
        ? qualifier.toLowerCase(Locale.ROOT)
        : null;
  }

  /** The reference around the {@code #} or {@code !} at {@code sigil}, within {@code bounds}. */
  static @Nullable Shown around(String source, int sigil, Span bounds) {
    int start = sigil > bounds.start() && source.charAt(sigil - 1) == '\\' ? sigil - 1 : sigil;
    int qualifierEnd = start;
    while (start > bounds.start() && isQualifierChar(source.charAt(start - 1))) {
      start--;
    }
    while (start < qualifierEnd && !Character.isLetterOrDigit(source.charAt(start))) {
      start++;
    }
    String qualifier = source.substring(start, qualifierEnd);
    return numbered(
        source, start, qualifier, source.charAt(sigil) == '#' ? "#" : "!", sigil + 1, bounds);
  }

  /** The {@code GH-12} at {@code start}. */
  static @Nullable Shown prefixed(String source, int start, Span bounds) {
    return source.regionMatches(true, start, "GH-", 0, 3) && start + 3 < bounds.end()
        ? numbered(source, start, "", source.substring(start, start + 3), start + 3, bounds)
        : null;
  }

  /** The reference that a link's whole text is, emphasis and a word like "PR" aside. */
  static @Nullable Shown ofLinkText(String source, Span linkText, @Nullable Target target) {
    Span text = withoutKindWord(source, Emphasis.inside(source, linkText));
    Target written = target == null ? null : Target.parse(source, text);
    if (written != null) {
      // The text is a URL itself.
      boolean comparable = written.number() > 0 && written.idSpan().end() == text.end();
      return comparable ? new Shown(text, "", "", written.id(), written.number()) : null;
    }
    for (int at = text.start(); at < text.end(); at++) {
      char c = source.charAt(at);
      if (c == '#' || c == '!') {
        return whole(around(source, at, text), text);
      }
    }
    Shown prefixed = whole(prefixed(source, text.start(), text), text);
    return prefixed != null || target == null ? prefixed : plain(source, text, target);
  }

  /** Without a sigil, only the URL tells a reference from prose. */
  private static @Nullable Shown plain(String source, Span text, Target target) {
    String id = text.of(source);
    boolean fits =
        switch (target.page()) {
          case COMMIT -> Ids.isHash(id);
          case COMPARE -> id.contains("...") && id.indexOf(' ') < 0 && !id.contains("://");
          // A footnote's [1] is no PR number.
          case PULL, ISSUE -> Ids.number(id) > 0 && (id.length() > 1 || id.equals(target.id()));
        };
    return fits ? new Shown(text, "", "", id, target.number() > 0 ? Ids.number(id) : 0) : null;
  }

  private static @Nullable Shown numbered(
      String source, int start, String qualifier, String sigil, int idStart, Span bounds) {
    int end = idStart;
    while (end < bounds.end() && Ids.isWordChar(source.charAt(end))) {
      end++;
    }
    while (end > idStart && source.charAt(end - 1) == '_') {
      end--;
    }
    if (end == idStart) {
      while (end < bounds.end() && source.charAt(end) == '?') {
        end++;
      }
    }
    String id = source.substring(idStart, end);
    int number = Ids.number(id);
    return number > 0 || Ids.isPlaceholder(id)
        ? new Shown(new Span(start, end), qualifier, sigil, id, number)
        : null;
  }

  private static @Nullable Shown whole(@Nullable Shown shown, Span text) {
    return shown != null && shown.span.contains(text) ? shown : null;
  }

  private static Span withoutKindWord(String source, Span text) {
    int space = text.start();
    while (space < text.end() && Character.isLetter(source.charAt(space))) {
      space++;
    }
    if (space == text.start() || space == text.end() || source.charAt(space) != ' ') {
      return text;
    }
    return switch (source.substring(text.start(), space).toLowerCase(Locale.ROOT)) {
      case "pr", "mr", "issue", "pull" -> new Span(space + 1, text.end());
      default -> text;
    };
  }

  private static boolean isQualifierChar(char c) {
    return Ids.isWordChar(c) || c == '/' || c == '-' || c == '.';
  }
}
