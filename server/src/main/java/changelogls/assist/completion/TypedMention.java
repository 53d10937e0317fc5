package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.syntax.Link;
import changelogls.text.Lines;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A handle or reference that is being typed.
 *
 * @param typed what stands between the sigil and the cursor
 * @param replaced what a completion replaces, in the file: with any bracket or link around it
 * @param lead what stands in {@code replaced} before {@code typed}, which an editor filters by too
 */
record TypedMention(Cursor cursor, char sigil, String typed, Span replaced, String lead) {
  private static final int MAX_SEARCH_LENGTH = 60;

  static @Nullable TypedMention at(Cursor cursor) {
    String source = cursor.source();
    int start = cursor.local();
    while (start > 0 && Handle.isLoginChar(source.charAt(start - 1))) {
      start--;
    }
    int sigil = start - 1;
    if (sigil < 0 || "@#!".indexOf(source.charAt(sigil)) < 0 || isGlued(source, sigil)) {
      return null;
    }
    int end = cursor.local();
    while (end < source.length() && Handle.isLoginChar(source.charAt(end))) {
      end++;
    }
    if (end > cursor.local() && source.charAt(sigil) != '@') {
      // The digits before the cursor are not the number.
      return null;
    }
    int from = sigil;
    Link link = cursor.passage().linkAt(sigil);
    if (link != null && link.text().start() == sigil && link.text().end() == end) {
      from = link.span().start();
      end = link.span().end();
      if (!mayBeRewritten(cursor, link)) {
        return null;
      }
    } else if ((link != null && link.form() != Link.Form.BRACKETED)
        || source.startsWith("/", end)) {
      return null;
    } else {
      from -= link == null && source.startsWith("[", sigil - 1) ? 1 : 0;
      // Outside a credit, what follows the cursor is the next word and not the rest of this one.
      end = source.startsWith(")", end) || source.startsWith(",", end) ? end : cursor.local();
    }
    // An editor takes only an edit that stays on the cursor's line.
    return Lines.end(source, from) < end ? null : of(cursor, sigil, from, end);
  }

  /** Several words of a title, as in {@code #fix the leak}. */
  static @Nullable TypedMention searchAt(Cursor cursor) {
    String source = cursor.source();
    int end = cursor.local();
    int start = end;
    while (start > 0 && end - start < MAX_SEARCH_LENGTH && isSearchChar(source.charAt(start - 1))) {
      start--;
    }
    int sigil = start - 1;
    if (sigil < 0
        || start == end
        || "#!".indexOf(source.charAt(sigil)) < 0
        || !Character.isLetter(source.charAt(start))
        || isGlued(source, sigil)
        || cursor.passage().linkAt(sigil) != null) {
      return null;
    }
    return of(cursor, sigil, sigil, end);
  }

  private static TypedMention of(Cursor cursor, int sigil, int from, int to) {
    String source = cursor.source();
    String typed = source.substring(sigil + 1, cursor.local());
    String lead = source.substring(from, sigil + 1);
    return new TypedMention(cursor, source.charAt(sigil), typed, cursor.inFile(from, to), lead);
  }

  /** Whether it stands in round or square brackets, as in a credit or a link's text. */
  boolean isInBrackets() {
    int start = replaced.start() - cursor.origin();
    return lead.startsWith("[") || Brackets.isOpenAt(cursor.source(), start);
  }

  /** A URL is given up only if it is a profile, or a PR's that its text no longer shows. */
  private static boolean mayBeRewritten(Cursor cursor, Link link) {
    if (link.form() != Link.Form.INLINE || link.target().length() == 0) {
      return link.form() != Link.Form.DEFINITION;
    }
    Mention mention = cursor.mention();
    if (mention instanceof Reference reference) {
      Shown shown = reference.shown();
      return reference.target() != null && (shown == null || shown.number() != reference.number());
    }
    return mention == null || ((Handle) mention).profileLogin() != null;
  }

  static boolean isSearchChar(char c) {
    return Character.isLetterOrDigit(c) || " -_.:/'".indexOf(c) >= 0;
  }

  /** As in an e-mail address, {@code C#}, {@code owner/repo#1} or {@code Done!}. */
  private static boolean isGlued(String source, int sigil) {
    char before = sigil == 0 ? ' ' : source.charAt(sigil - 1);
    return Ids.isWordChar(before) || "&#@`".indexOf(before) >= 0;
  }
}
