package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.EntryProse;
import changelogls.model.Placeholders;
import changelogls.model.Placeholders.Meaning;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.prose.Prose;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.List;

public final class EntryPlaceholder extends AbstractRule implements Rule.OnProse, Rule.OnRelease {
  public EntryPlaceholder() {
    super(
        "entry-placeholder",
        Severity.WARNING,
        Severity.INFORMATION,
        "An entry that only says NONE, No or TODO, or that is a template's text.",
        """
        A generator copies whatever a pull request's author wrote in the template, and \
        placeholders get released by mistake. "None." under a heading that has no other entry is \
        not reported. Neither is "Your contribution here." or "TODO" in the pending release, \
        unless it has a credit.""",
        """
        ## 1.1.0

        - Added a pool. (#5, @ada)
        - NONE (#6, @bo)
        """,
        "Offered in a changelog or a draft: remove the entry.");
  }

  @Override
  public void check(Prose prose, Context context, Findings findings) {
    String text = prose.text().stripTrailing();
    Meaning meaning = prose.isCredited() && !text.isEmpty() ? Placeholders.meaningOf(text) : null;
    if (meaning != null) {
      findings.report(new Span(0, text.length()), message(meaning)).fix(EntryFixes.REMOVE);
    }
  }

  /** Checks what a note's prose does not show: released entries, and those without a credit. */
  @Override
  public void check(Release release, Context context, Findings findings) {
    if (release.isPreamble()) {
      return;
    }
    for (Section section : release.sections()) {
      List<Entry> entries = section.entries();
      for (int i = 0; i < entries.size(); i++) {
        Entry entry = entries.get(i);
        Meaning meaning = Placeholders.meaningOf(entry);
        if (meaning != null && isMistake(release, entry, meaning, entries, i)) {
          EntryProse note = new EntryProse(entry);
          Span text = note.locate(new Span(0, note.prose().text().length()));
          findings
              .report(text.shift(entry.lines().start()), message(meaning))
              .fix(Fix.offered("Remove this entry", EntryEdits.remove(release, entry)));
        }
      }
    }
  }

  private static boolean isMistake(
      Release release, Entry entry, Meaning meaning, List<Entry> list, int index) {
    if (entry.credit() != null) {
      return !release.isPending();
    }
    String text = entry.head().block().text().of(entry.source());
    // An empty bullet hides nothing, and dots can end a list that is cut short.
    if (text.chars().noneMatch(Character::isLetter)) {
      return false;
    }
    return switch (meaning) {
      case NOTHING -> isShort(text) && hasRealNeighbour(list, index);
      case INVITATION -> !release.isPending() && hasRealNeighbour(list, index);
      case UNFINISHED -> !release.isPending() && !text.startsWith("TODO:");
    };
  }

  /** "No breaking changes" tells the reader something even beside other entries. */
  private static boolean isShort(String text) {
    return text.indexOf(' ') < 0 || text.contains(" yet");
  }

  private static boolean hasRealNeighbour(List<Entry> list, int index) {
    for (int i = Math.max(0, index - 1); i < Math.min(list.size(), index + 2); i++) {
      if (list.get(i).isInListOf(list.get(index)) && !Placeholders.is(list.get(i))) {
        return true;
      }
    }
    return false;
  }

  private static String message(Meaning meaning) {
    return meaning == Meaning.NOTHING
        ? "This entry describes no change. Remove it."
        : "This entry is a placeholder. Describe the change, or remove it.";
  }
}
