package changelogls.lint;

import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries the outline rules' findings over an edit that left the outline as it was. */
final class OutlineShift {
  private OutlineShift() {}

  /** The findings at their new places; null if the rules have to run again. */
  static @Nullable List<Finding> carry(List<Finding> findings, Changelog old, Changelog now) {
    Unchanged releases = Unchanged.between(old.releases(), now.releases());
    List<Release> before = releases.middleOf(old.releases());
    List<Release> after = releases.middleOf(now.releases());
    if (before.size() != 1 || after.size() != 1) {
      return before.isEmpty() && after.isEmpty() ? findings : null;
    }
    Passages oldPassages = before.get(0).passages();
    Passages newPassages = after.get(0).passages();
    Unchanged passages = Unchanged.between(oldPassages.list(), newPassages.list());
    if (shapesOutline(passages.middleOf(oldPassages.list()))
        || shapesOutline(passages.middleOf(newPassages.list()))) {
      return null;
    }
    Span changed =
        new Span(
                oldPassages.start(passages.head()),
                oldPassages.start(oldPassages.size() - passages.tail()))
            .shift(old.start(releases.head()));
    int growth = now.text().length() - old.text().length();
    List<Finding> carried = new ArrayList<>(findings.size());
    for (Finding finding : findings) {
      if (touches(finding, changed)) {
        return null;
      }
      carried.add(finding.moved(offset -> offset < changed.start() ? offset : offset + growth));
    }
    return carried;
  }

  private static boolean shapesOutline(List<Passage> passages) {
    for (Passage passage : passages) {
      if (passage.shapesOutline()) {
        return true;
      }
    }
    return false;
  }

  private static boolean touches(Finding finding, Span changed) {
    boolean touches = finding.span().touches(changed);
    for (Finding.Related related : finding.related()) {
      touches |= related.span().touches(changed);
    }
    for (Fix fix : finding.fixes()) {
      for (Edit edit : fix.ownEdits()) {
        touches |= edit.span().touches(changed);
      }
    }
    return touches;
  }
}
