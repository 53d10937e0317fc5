package changelogls.write;

import changelogls.model.Emptiness;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Placeholders;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.SuppressionComment;
import changelogls.model.reference.Ids;
import java.util.regex.Pattern;

/** Tells what a pending release holds for its contributors, rather than for its readers. */
public final class Template {
  /** A comment that tells a linter or formatter how to treat the lines around it. */
  private static final Pattern DIRECTIVE =
      Pattern.compile(
          "(?i)\\s*<!--\\s*(?:[a-z-]*lint|prettier|vale|cspell|alex|dprint|mdformat)\\b");

  private Template() {}

  /** Whether the release shows nothing but headings, placeholders and perhaps its date. */
  public static boolean isAllThatIsIn(Release release) {
    return Emptiness.hasNoNotes(release, index -> isPlaceholder(release, index));
  }

  /**
   * Whether a passage only keeps a place, so that nothing is lost with it. A credit, or the words
   * after "TODO:", would be.
   */
  public static boolean isPlaceholder(Release release, int index) {
    Passage passage = release.passages().get(index);
    if (passage.credit() != null
        || Placeholders.meaningOf(passage) == null
        || passage.source().contains("TODO:")) {
      return false;
    }
    Entry entry = release.entryOfPassage(index);
    return entry == null || (entry.parent() == null && entry.firstIndex() == entry.lastIndex());
  }

  /** Whether it is a placeholder that stays when an entry is added: "Your contribution here." */
  static boolean isInvitation(Release release, int index) {
    return isPlaceholder(release, index)
        && Placeholders.meaningOf(release.passages().get(index)) == Placeholders.Meaning.INVITATION;
  }

  /** Whether it is a comment for contributors, such as "Add your entry below". */
  private static boolean isAdvice(Passage passage) {
    return passage.isComment()
        && !Emptiness.isVisible(passage)
        && SuppressionComment.in(passage).isEmpty()
        && !DIRECTIVE.matcher(passage.source()).lookingAt();
  }

  /** The index after the comments that stand right below a section's heading. */
  static int endOfAdvice(Release release, Section section) {
    int end = section.bodyIndex();
    while (end < section.bodyEndIndex() && isAdvice(release.passages().get(end))) {
      end++;
    }
    return end;
  }

  /**
   * The index of the first of the comments that close a release, such as "Add your entry above". A
   * comment with a number in it is more likely a mark of the next release.
   */
  static int startOfClosingAdvice(Release release) {
    Passages passages = release.passages();
    int first = passages.size();
    while (first > 1
        && isAdvice(passages.get(first - 1))
        && !Ids.hasDigit(passages.get(first - 1).source())) {
      first--;
    }
    // A comment that is indented under an entry is about that entry.
    while (first < passages.size()
        && release.entryOfPassage(first) != null
        && passages.get(first).indent() > 0) {
      first++;
    }
    return first;
  }
}
