package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.SuppressionComment;
import changelogls.model.release.PlacedRelease;
import changelogls.model.style.HeadingForm;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the pending release, and turns it into a release with an empty one beside it. */
public final class PendingRelease {
  private static final String NAME = "Unreleased";

  private final Changelog changelog;
  private final PlacedRelease pending;
  private final Release release;
  private final String lineBreak;

  public PendingRelease(Changelog changelog, PlacedRelease pending) {
    this.changelog = changelog;
    this.pending = pending;
    this.release = pending.release();
    this.lineBreak = changelog.text().lineBreakAt(pending.origin());
  }

  /**
   * Adds an Unreleased heading with {@code body} under it, next to the package's newest release and
   * in the form of its heading. The edits are in the coordinates of the file.
   */
  static List<Edit> create(Changelog changelog, String packageName, String body) {
    Release newest =
        changelog.published().stream()
            .filter(release -> release.packageName().equals(packageName))
            .findFirst()
            .orElseGet(changelog::current);
    String title = changelog.definitions().find(NAME) == null ? NAME : "[" + NAME + "]";
    String text = HeadingForm.of(newest.passages().get(0)).with(title) + Spacing.BLANK_LINE + body;
    Release above =
        changelog.isOldestFirst()
            ? newest
            : changelog.releases().get(Math.max(0, changelog.indexOf(newest) - 1));
    int place =
        changelog.isOldestFirst()
            ? lastOwnIndex(above)
            : above.equals(newest)
                ? -1
                : above.passages().skipLeadInBack(above.passages().size()) - 1;
    return List.of(Spacing.insertAfter(changelog, above, place, Spacing.BLANK_LINE, text));
  }

  /** The next package's heading may stand at the end of a release, but is no part of its notes. */
  private static int lastOwnIndex(Release release) {
    Section last = release.sections().get(release.sections().size() - 1);
    return Emptiness.headsNextRelease(last, release) && last.entries().isEmpty()
        ? release.passages().skipLeadInBack(last.bodyIndex() - 1) - 1
        : release.sections().get(0).lastIndex();
  }

  /**
   * Releases the pending notes under a new heading.
   *
   * @param relink an edit to make within the pending heading that stays
   */
  public List<Edit> replaceHeading(String headingText, @Nullable Edit relink, boolean oldestFirst) {
    String heading = String.join(lineBreak, headingText.lines().toList());
    List<Edit> edits = new ArrayList<>();
    Span old = opening(release.sections().get(0));
    Passage head = release.passages().get(0);
    Span headingLines =
        new Span(
            Lines.start(head.source(), pending.heading().name().start()),
            head.block().contentEnd());
    if (pending.version() != null) {
      // "1.3.0 (unreleased)" cannot stay, and the version after it is not known.
      edits.add(new Edit(headingLines, heading).shift(pending.origin()));
    } else {
      String kept =
          Edits.apply(
                  release.slice(old),
                  relink == null ? List.of() : List.of(relink.shift(-pending.origin())))
              + template();
      boolean last = oldestFirst && changelog.indexOf(release) == changelog.releases().size() - 1;
      edits.add(
          new Edit(old, last ? heading : kept + blankLine() + heading).shift(pending.origin()));
      if (last) {
        edits.add(
            Edit.insert(
                pending.origin() + release.sections().get(0).contentEnd(), blankLine() + kept));
      }
    }
    for (Section section : release.sections().get(0).subsections()) {
      // Comments go only where a copy of them stays.
      if (isUnused(section) && (pending.version() == null || section.body().isEmpty())) {
        edits.add(SectionEdits.remove(release, section).shift(pending.origin()));
      }
    }
    return edits;
  }

  /** A file that keeps unused sections ready gets them all back, with the comments in them. */
  private String template() {
    List<Section> sections = release.sections().get(0).subsections();
    StringBuilder template = new StringBuilder();
    if (sections.stream().anyMatch(this::isUnused)) {
      for (Section section : sections) {
        if (!Emptiness.headsNextRelease(section, release)) {
          template.append(blankLine()).append(release.slice(opening(section)));
        }
      }
    }
    return template.toString();
  }

  /** Whether it holds nothing but its opening, so that nothing goes with it. */
  private boolean isUnused(Section section) {
    return section.level() < Heading.BOLD_LINE
        && !Emptiness.headsNextRelease(section, release)
        && release.slice(new Span(opening(section).end(), section.contentEnd())).isBlank();
  }

  /** A heading with the comments right below it, which are advice to those who write there. */
  private Span opening(Section section) {
    int start = section.span().start();
    int at = section.bodySpan().start();
    int end = start + release.slice(new Span(start, at)).stripTrailing().length();
    for (Passage passage : section.body()) {
      if (!passage.isComment()
          || Emptiness.isVisible(passage)
          || !SuppressionComment.in(passage).isEmpty()) {
        break;
      }
      end = at + passage.block().contentEnd();
      at += passage.source().length();
    }
    return new Span(start, end);
  }

  private String blankLine() {
    return lineBreak + lineBreak;
  }
}
