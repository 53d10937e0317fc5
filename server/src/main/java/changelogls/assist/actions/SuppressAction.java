package changelogls.assist.actions;

import changelogls.lint.Finding;
import changelogls.lint.Suppressions;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import java.util.List;

/** Turns a rule off for one entry or heading, with a comment above it. */
public final class SuppressAction {
  private SuppressAction() {}

  public static Action of(Changelog changelog, Finding finding) {
    int at = changelog.blockStartAt(finding.span().start());
    Release release = changelog.releaseAt(at);
    int origin = changelog.startOf(release);
    Entry entry = release.entryAt(at - origin);
    at = entry == null ? at : origin + entry.lines().start();
    String lineBreak = changelog.text().lineBreakAt(at);
    String comment =
        indentAbove(changelog, at) + Suppressions.commentFor(finding.rule()) + lineBreak;
    return new Action(
        Action.Purpose.QUICK_FIX,
        "Ignore " + finding.rule() + " here",
        List.of(Edit.insert(at, comment)));
  }

  /** Between two bullets the comment is indented into the upper one, or it would split the list. */
  private static String indentAbove(Changelog changelog, int at) {
    Passage passage = changelog.passageAt(at);
    Release release = changelog.releaseAt(at);
    int local = at - changelog.startOf(release);
    int above = release.passages().indexAt(local) - 1;
    while (above >= 0 && release.passages().get(above).isComment()) {
      above--;
    }
    Entry entry = above < 0 ? null : release.entryAt(release.passages().start(above));
    if (entry == null || passage.kind() != Block.Kind.ITEM) {
      return " ".repeat(passage.indent());
    }
    for (Entry outer = entry.parent();
        outer != null && outer.head().indent() >= passage.indent();
        outer = outer.parent()) {
      entry = outer;
    }
    Block head = entry.head().block();
    return " ".repeat(head.indent() + Math.max(2, head.text().start() - head.contentStart()));
  }
}
