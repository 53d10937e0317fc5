package changelogls.lint.rules.entry;

import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.syntax.Block;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * For {@link DuplicateEntry}: judges the repeats within the lists of one release. In each method,
 * {@code twin} is the nearest equal entry above {@code copy} in its list.
 */
final class Repeats {
  private static final Pattern INTRODUCES_STEPS =
      Pattern.compile(
          "^\\P{L}*+to \\w|\\b(?:steps|upgrading|migrating|migration|how to|procedure|instructions"
              + "|upgrade (?:notes|guide))\\b",
          Pattern.CASE_INSENSITIVE);

  /**
   * What stands above an entry in its list. The indexes are those of passages, or -1 for none.
   *
   * @param lastUncited the nearest entry that cites nothing
   * @param lastRevert the nearest entry that undoes a change
   * @param isProcedure whether the list is introduced as steps to follow
   */
  private record Above(
      @Nullable Entry entry, int lastUncited, int lastRevert, boolean isProcedure) {}

  private final Passages passages;
  private final Release release;
  private final Map<Entry, Above> above = new HashMap<>();

  /** It reads the release once, so that judging many repeats takes linear time. */
  Repeats(Release release) {
    this.release = release;
    this.passages = release.passages();
    Map<Object, Entry> lastInList = new HashMap<>();
    for (Entry entry : release.entries()) {
      Entry previous =
          lastInList.put(entry.parent() == null ? entry.section() : entry.parent(), entry);
      above.put(
          entry,
          previous == null || previous.group() != entry.group()
              ? new Above(null, entry.firstIndex() - 1, -1, opensProcedure(entry))
              : below(previous));
    }
  }

  /** Whether the writer, or a generator, clearly meant to say it again. */
  boolean isDeliberate(Entry copy, Entry twin) {
    boolean cited = !copy.citations().isEmpty();
    EntryRole role = EntryRole.of(copy);
    if (!cited && (role == EntryRole.PLACEHOLDER || copy.isNumbered())) {
      return true;
    }
    if (follows(copy, twin)) {
      return false;
    }
    Above context = above(copy);
    return role == EntryRole.REMARK
        || context.lastRevert > twin.firstIndex()
        || (!cited && (context.isProcedure || copy.section().isUrgentNotes()));
  }

  /** Whether each stands under a bullet that may be a label, such as "Android" and "iOS". */
  boolean mayBeUnderLabels(Entry copy, Entry twin) {
    return !follows(copy, twin) && mayBeLabel(above(copy).entry) && mayBeLabel(above(twin).entry);
  }

  /** The only two cases in which removing the copy is known to lose nothing. */
  boolean isSafeToRemove(Entry copy, Entry twin) {
    EntryRole role = EntryRole.of(copy);
    boolean directlyFollows = follows(copy, twin) && role != EntryRole.PLACEHOLDER;
    boolean amongCitedEntries =
        role == EntryRole.SENTENCE
            && !copy.citations().isEmpty()
            && above(copy).lastUncited < twin.firstIndex();
    return (directlyFollows || amongCitedEntries) && leavesTheRestAsItIs(copy, directlyFollows);
  }

  /** Removal must renumber nothing, orphan no comment, and hand no text to another entry. */
  private boolean leavesTheRestAsItIs(Entry copy, boolean directlyFollows) {
    Entry previous = above(copy).entry;
    if (copy.isNumbered() || previous == null || !follows(copy, previous)) {
      return false;
    }
    int next = copy.lastIndex() + 1;
    if (next == passages.size()) {
      return true;
    }
    Passage following = passages.get(next);
    if (following.indent() >= textColumn(previous) != following.indent() >= textColumn(copy)) {
      return false;
    }
    Entry nextEntry = release.entryAt(passages.start(next));
    return switch (following.kind()) {
      case HEADING, DEFINITION, FILLER, HTML -> true;
      case ITEM ->
          following.indent() < textColumn(copy)
              && (directlyFollows || nextEntry == null || standsAlone(nextEntry, previous));
      case PARAGRAPH, CODE -> directlyFollows || following.heading() != null;
    };
  }

  /** Whether an entry stays what it is when it comes to stand directly below {@code previous}. */
  private boolean standsAlone(Entry entry, Entry previous) {
    boolean keepsItsLevel =
        entry.head().indent() <= previous.head().indent() || previous.hasKubernetesCredit();
    return keepsItsLevel && EntryRole.of(entry) != EntryRole.REMARK;
  }

  private Above above(Entry entry) {
    return Objects.requireNonNull(above.get(entry));
  }

  private Above below(Entry previous) {
    Above earlier = above(previous);
    int index = previous.firstIndex();
    return new Above(
        previous,
        previous.citations().isEmpty() ? index : earlier.lastUncited,
        isRevert(previous) ? index : earlier.lastRevert,
        earlier.isProcedure);
  }

  private boolean opensProcedure(Entry first) {
    Passage introduction = first.firstIndex() == 0 ? null : passages.get(first.firstIndex() - 1);
    return introduction != null
        && INTRODUCES_STEPS.matcher(introduction.block().text().of(introduction.source())).find();
  }

  /** Kubernetes notes are sorted by their text, so their order tells no story. */
  private static boolean isRevert(Entry entry) {
    Block head = entry.head().block();
    return head.source().regionMatches(true, head.text().start(), "revert", 0, "revert".length())
        && !entry.hasKubernetesCredit();
  }

  private static boolean mayBeLabel(@Nullable Entry entry) {
    return entry != null && entry.citations().isEmpty() && !entry.wording().isDistinctive();
  }

  private static boolean follows(Entry entry, Entry other) {
    return entry.firstIndex() == other.lastIndex() + 1;
  }

  /** Markdown puts a line into a bullet if it is indented to where that bullet's text starts. */
  private static int textColumn(Entry entry) {
    Block head = entry.head().block();
    return head.indent() + Math.max(2, head.text().start() - head.contentStart());
  }
}
