package changelogls.model.release;

import changelogls.model.Heading;
import changelogls.model.reference.Ids;
import changelogls.syntax.Inlines;
import changelogls.syntax.Link;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a heading says of a release. Spans are relative to the heading's passage, and so to the
 * release too.
 *
 * @param name the version with its {@code v} and package, or the word for pending work, or the date
 * @param packageName the package or product in lower case, often empty. A release's own heading
 *     also has it when it comes from the headings around.
 * @param link the link around the name
 * @param remark the words after the version, without the date, in lower case: a title, "yanked"
 */
public record ReleaseHeading(
    Span name,
    String packageName,
    @Nullable Version version,
    @Nullable ReleaseDate date,
    @Nullable Link link,
    String remark,
    boolean pending,
    Likelihood likelihood) {

  /** How sure it is that the heading opens a release; {@link ReleaseSplitter} decides the rest. */
  public enum Likelihood {
    /** {@code 1.2.0}, {@code Version 1.2}, {@code app@1.2.0}, {@code Unreleased} */
    SURE,
    /** {@code App 1.2.0}, which could also be a section on {@code Go 1.22} */
    NAMED,
    /** {@code App 1.2 Release Notes}, {@code Next}, or only a date */
    DOUBTFUL
  }

  private static final int MAX_LENGTH = 500;
  private static final Set<String> RELEASE_WORDS =
      Set.of("version", "release", "released", "ver", "v", "tag", "版本");
  private static final Set<String> TITLE_WORDS =
      Set.of("notes", "for", "in", "changes", "changelog", "what", "s", "new");
  private static final Set<String> OTHER_SUBJECTS =
      Set.of("since", "from", "to", "downloads", "issues", "included", "upgrading", "with", "of");
  private static final List<String> WITHDRAWN = List.of("yanked", "retracted", "withdrawn");

  /** The same heading with what the headings around it add. */
  ReleaseHeading with(String newPackageName, boolean newPending) {
    return newPackageName.equals(packageName) && newPending == pending
        ? this
        : new ReleaseHeading(
            name, newPackageName, version, date, link, remark, newPending, likelihood);
  }

  /** Whether the release was taken back. */
  public boolean isWithdrawn() {
    for (String word : WITHDRAWN) {
      if (remark.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Null if the heading names no release.
   *
   * @param written the heading's text, with NUL in place of link syntax
   * @param origin where that text starts in its passage
   */
  public static @Nullable ReleaseHeading parse(String written, int origin, Inlines inlines) {
    if (written.length() > MAX_LENGTH) {
      return null;
    }
    String text = withoutRangeStart(withoutMarkup(written));
    if (!Ids.hasDigit(text)) {
      return withoutVersion(text, origin, null, inlines);
    }
    ReleaseDate date = ReleaseDate.find(text, 0, origin);
    Span token = VersionToken.find(text, date == null ? null : date.span().shift(-origin));
    if (token == null
        && date != null
        && date.order() == ReleaseDate.Order.YEAR
        && date.span().shift(-origin).of(text).contains(".")) {
      // 2024.3.1 with no other version beside it is CalVer.
      token = VersionToken.find(text, null);
    }
    if (token == null) {
      token = VersionToken.findSingleNumber(text);
      token =
          token != null && date != null && date.span().overlaps(token.shift(origin)) ? null : token;
    }
    if (token == null) {
      return withoutVersion(text, origin, date, inlines);
    }
    if (date != null && date.span().overlaps(token.shift(origin))) {
      date = ReleaseDate.find(text, token.end(), origin);
    }
    int end = VersionToken.companionsEnd(text, token.end());
    boolean intoDate =
        date != null && date.span().overlaps(new Span(token.start(), end).shift(origin));
    return withVersion(
        text, origin, intoDate ? token : new Span(token.start(), end), date, inlines);
  }

  private static @Nullable ReleaseHeading withVersion(
      String text, int origin, Span token, @Nullable ReleaseDate date, Inlines inlines) {
    Span name = new Span(VersionToken.nameStart(text, token.start()), token.end());
    String glued = VersionToken.packageOf(text.substring(name.start(), token.start()));
    boolean dateFirst = date != null && date.span().end() - origin <= name.start();
    int wordsStart = date != null && dateFirst ? date.span().end() - origin : 0;
    String lead = Heading.wordsOf(text.substring(wordsStart, name.start()));
    List<String> before = new ArrayList<>(lead.isEmpty() ? List.of() : List.of(lead.split(" ")));
    boolean titled = before.removeAll(TITLE_WORDS);
    before.removeAll(RELEASE_WORDS);
    boolean pending = before.remove("unreleased");
    if (before.size() > 3 || !Collections.disjoint(OTHER_SUBJECTS, before)) {
      return null;
    }
    String after =
        date == null || dateFirst
            ? text.substring(token.end())
            : text.substring(token.end(), Math.max(token.end(), date.span().start() - origin))
                + text.substring(date.span().end() - origin);
    after = after.strip();
    String remark = Heading.wordsOf(after);
    pending |= date == null && PendingWords.areAfterVersion(after, remark);
    Version version = new Version(token.of(text));
    boolean prose =
        (!after.isEmpty() && Character.isLetter(after.charAt(0)))
            || (version.numbers().size() == 1 && !version.isSeries());
    Likelihood likelihood =
        date != null || pending
            ? Likelihood.SURE
            : titled || prose
                ? Likelihood.DOUBTFUL
                : before.isEmpty() ? Likelihood.SURE : Likelihood.NAMED;
    String packageName = glued.isEmpty() ? String.join(" ", before) : glued;
    Span span = name.shift(origin);
    return new ReleaseHeading(
        span, packageName, version, date, linkAround(span, inlines), remark, pending, likelihood);
  }

  /**
   * With NUL in place of HTML tags, a {@code {#anchor}}, {@code :emoji:} names and all but the last
   * line.
   */
  private static String withoutMarkup(String text) {
    char[] chars = text.toCharArray();
    // Markdown adds the paragraph above to an underlined heading if no blank line parts them.
    Arrays.fill(chars, 0, Lines.start(text, text.length()), '\0');
    for (int at = 0; at + 1 < chars.length; at++) {
      int close =
          switch (chars[at]) {
            case '<' -> text.indexOf('>', at);
            case '{' -> chars[at + 1] == '#' ? text.indexOf('}', at) : -1;
            case ':' -> emojiEnd(text, at);
            default -> -1;
          };
      if (close > at) {
        Arrays.fill(chars, at, close + 1, '\0');
      }
    }
    return new String(chars);
  }

  /** "Changes between 1.1 and 1.2" is the release 1.2. */
  private static String withoutRangeStart(String text) {
    int between = text.indexOf("hanges between ");
    int and = between < 0 ? -1 : text.indexOf(" and ", between);
    int end = and + " and ".length();
    return and < 0 ? text : "\0".repeat(end).concat(text.substring(end));
  }

  private static int emojiEnd(String text, int colon) {
    int at = colon + 1;
    while (at < text.length() && Ids.isWordChar(text.charAt(at))) {
      at++;
    }
    return text.startsWith(":", at) && Character.isLetter(text.charAt(colon + 1)) ? at : -1;
  }

  private static @Nullable ReleaseHeading withoutVersion(
      String text, int origin, @Nullable ReleaseDate date, Inlines inlines) {
    String key = Heading.keyOf(text);
    Span name = visibleSpan(text).shift(origin);
    boolean named = PendingWords.areAfterName(text, key);
    boolean sure = named || PendingWords.areAtStart(key);
    if (sure || PendingWords.mayBeAllOf(key)) {
      Likelihood likelihood = sure ? Likelihood.SURE : Likelihood.DOUBTFUL;
      String packageName = named ? firstName(text, name.start() - origin) : "";
      return new ReleaseHeading(
          name, packageName, null, null, linkAround(name, inlines), "", true, likelihood);
    }
    if (date == null) {
      return null;
    }
    return new ReleaseHeading(
        name, "", null, date, linkAround(name, inlines), "", false, Likelihood.DOUBTFUL);
  }

  private static String firstName(String text, int start) {
    int end = start;
    while (end < text.length() && VersionToken.isNameChar(text.charAt(end))) {
      end++;
    }
    return text.substring(start, end).toLowerCase(Locale.ROOT);
  }

  /** From the first letter or digit through the last before the end of any link's text. */
  private static Span visibleSpan(String text) {
    int start = 0;
    while (start < text.length() && !Character.isLetterOrDigit(text.charAt(start))) {
      start++;
    }
    int end = text.indexOf('\0', start);
    return new Span(start, end < 0 ? text.length() : end);
  }

  private static @Nullable Link linkAround(Span name, Inlines inlines) {
    for (Link link : inlines.links()) {
      if (link.text().overlaps(name)) {
        return link;
      }
    }
    return null;
  }
}
