package changelogls.lint;

import changelogls.maps.MapFile;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.prose.Prose;

/**
 * A pure function from part of a changelog to findings. A rule implements the narrowest scope that
 * shows it the fault, because that decides how little is checked again after a keystroke. It
 * reports spans relative to the start of what it is given.
 */
public interface Rule {
  About about();

  /** Runs again when the passage is edited. */
  interface OnPassage extends Rule {
    void check(Passage passage, Context context, Findings findings);
  }

  /**
   * Reads the prose of one note that is not released yet, whatever kind of file holds it, and
   * reports spans and edits in {@link Prose#text}. It runs again when that note is edited.
   */
  interface OnProse extends Rule {
    void check(Prose prose, Context context, Findings findings);
  }

  /** Runs again when anything in the release is edited. */
  interface OnRelease extends Rule {
    void check(Release release, Context context, Findings findings);
  }

  /**
   * Runs again when a passage that {@link Passage#shapesOutline shapes the outline} is edited, so
   * it must read no other. It does not run while the file has a merge conflict, or ends in an open
   * fence.
   */
  interface OnOutline extends Rule {
    void checkOutline(Changelog changelog, Context context, Findings findings);
  }

  /** Runs on every keystroke in a release-notes map, and reports spans in its file. */
  interface OnMap extends Rule {
    void checkMap(MapFile file, Context context, Findings findings);
  }

  /** Runs on every keystroke, so it must not walk the whole file. */
  interface OnFile extends Rule {
    void checkFile(Changelog changelog, Context context, Findings findings);
  }
}
