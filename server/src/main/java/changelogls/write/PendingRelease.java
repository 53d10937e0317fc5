package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.PlacedRelease;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the pending release into a release. Its {@link Template template} stays out of that
 * release, and is kept for the next contributors.
 */
final class PendingRelease {
  private final Changelog changelog;
  private final PlacedRelease pending;
  private final Release release;
  private final Passages passages;
  private final boolean lastInFile;

  /** The indexes of the advice and the placeholders. */
  private final BitSet template = new BitSet();

  private final int closingAdvice;

  PendingRelease(Changelog changelog, PlacedRelease pending) {
    this.changelog = changelog;
    this.pending = pending;
    this.release = pending.release();
    this.passages = release.passages();
    this.lastInFile = pending.index() == changelog.releases().size() - 1;
    for (Section section : ownSections()) {
      template.set(section.bodyIndex(), Template.endOfAdvice(release, section));
    }
    int closing = lastInFile ? passages.size() : Template.startOfClosingAdvice(release);
    this.closingAdvice = template.get(closing) ? passages.size() : closing;
    template.set(closingAdvice, passages.size());
    for (int i = 1; i < passages.size(); i++) {
      if (Template.isPlaceholder(release, i)) {
        template.set(i);
      }
    }
  }

  /**
   * Releases the pending notes under a new heading.
   *
   * @param relink an edit to make within the pending heading that stays
   */
  List<Edit> replaceHeading(String heading, @Nullable Edit relink, boolean oldestFirst) {
    Revision revision = new Revision(changelog);
    // From the bottom up, so that the indexes of the passages above stay as they are.
    BitSet leftOut = leftOut();
    for (int last = leftOut.length() - 1; last >= 0; ) {
      int first = leftOut.previousClearBit(last) + 1;
      Release current = revision.changelog().releases().get(pending.index());
      revision.apply(List.of(Spacing.remove(current, first, last).shift(pending.origin())));
      last = leftOut.previousSetBit(first - 1);
    }
    Changelog cleared = revision.changelog();
    Passage head = passages.get(0);
    Span title =
        new Span(
                Lines.start(head.source(), pending.heading().name().start()),
                head.block().contentEnd())
            .shift(pending.origin());
    String kept = keptHeading(title, relink);
    List<Edit> edits = new ArrayList<>();
    if (kept == null) {
      edits.add(Spacing.replace(cleared, title, heading));
    } else if (oldestFirst && lastInFile) {
      int end = cleared.releases().get(pending.index()).sections().get(0).contentEnd();
      edits.add(Spacing.replace(cleared, title, heading));
      edits.add(
          Spacing.insert(cleared, pending.origin() + end, Spacing.BLANK_LINE + kept + keptBody()));
    } else {
      edits.add(Spacing.replace(cleared, title, kept + keptBody() + Spacing.BLANK_LINE + heading));
    }
    revision.apply(edits);
    return revision.edits();
  }

  /**
   * "1.3.0 (unreleased)" cannot stay, and the version after it is not known. It gets a successor
   * only if there is a template to keep.
   */
  private @Nullable String keptHeading(Span title, @Nullable Edit relink) {
    if (pending.version() != null) {
      return template.isEmpty() ? null : ReleaseEdits.pendingHeading(changelog, release);
    }
    return Edits.apply(
        changelog.text().slice(title.start(), title.end()),
        relink == null ? List.of() : List.of(relink.shift(-title.start())));
  }

  /** A file that keeps sections ready gets them all back, with the template's text in them. */
  private String keptBody() {
    BitSet kept = (BitSet) template.clone();
    List<Section> sections = ownSections().subList(1, ownSections().size());
    if (sections.stream().anyMatch(section -> isUnused(section) || holdsTemplate(section))) {
      for (Section section : sections) {
        if (release.sections().get(0).equals(section.parent())
            || isUnused(section)
            || holdsTemplate(section)) {
          kept.set(section.firstIndex());
        }
      }
    }
    StringBuilder text = new StringBuilder();
    int above = 0;
    // Where unused sections say "None.", those that the release empties say so too.
    int filler =
        template.stream()
            .filter(i -> Template.isPlaceholder(release, i) && sectionAt(i).level() > 0)
            .findFirst()
            .orElse(-1);
    for (int i = kept.nextSetBit(0); i >= 0; i = kept.nextSetBit(i + 1)) {
      boolean tight =
          !passages.get(above).hasBlankLineAfter()
              && (i == above + 1 || passages.get(i).heading() == null);
      text.append(tight ? "\n" : Spacing.BLANK_LINE)
          .append(passages.slice(passages.start(i), passages.lastLineEnd(i)));
      above = i;
      if (filler >= 0 && endsEmptiedSection(i)) {
        text.append(passages.get(i).hasBlankLineAfter() ? Spacing.BLANK_LINE : "\n")
            .append(passages.slice(passages.start(filler), passages.lastLineEnd(filler)));
      }
    }
    return text.toString();
  }

  /** Whether it is the last passage that stays of a section that has entries and no placeholder. */
  private boolean endsEmptiedSection(int index) {
    Section section = sectionAt(index);
    return section.level() > 0
        && index == Template.endOfAdvice(release, section) - 1
        && !section.entries().isEmpty()
        && section.entries().stream()
            .noneMatch(entry -> Template.isPlaceholder(release, entry.firstIndex()));
  }

  private Section sectionAt(int index) {
    return release.sectionAt(passages.start(index));
  }

  private BitSet leftOut() {
    BitSet leftOut = (BitSet) template.clone();
    for (Section section : ownSections()) {
      if (section.level() > 0 && isUnused(section)) {
        leftOut.set(section.firstIndex());
      }
    }
    return leftOut;
  }

  /** The release's own section first, and without the heading of the next year or package. */
  private List<Section> ownSections() {
    return release.sections().stream()
        .filter(section -> !Emptiness.headsNextRelease(section, release))
        .toList();
  }

  private boolean holdsTemplate(Section section) {
    int next = template.nextSetBit(section.firstIndex());
    return next >= 0 && next <= section.lastIndex() && next < closingAdvice;
  }

  /** Whether it holds nothing but the template, so that nothing goes with it. */
  private boolean isUnused(Section section) {
    int end = Math.min(section.lastIndex() + 1, section.bodyEndIndex());
    return section.level() < Heading.BOLD_LINE
        && template.nextClearBit(section.bodyIndex()) >= end
        && section.subsections().stream().allMatch(this::isUnused);
  }
}
