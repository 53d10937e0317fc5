package changelogls.merge;

import changelogls.model.Release;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.style.HeadingForm;
import changelogls.text.Lines;
import changelogls.write.ReleaseEdits;
import java.util.Set;

/** Names a pending heading that one side made into a release, and that the other still needs. */
final class RevivedHeading {
  private RevivedHeading() {}

  /** Retitles it "Unreleased" if its version or its link now belongs to the new release. */
  static void rename(MergedPart file) {
    for (MergedPart part : file.children) {
      Release release = part.any().release;
      ReleaseHeading heading = release == null ? null : release.heading();
      if (release == null || heading == null || !part.isDeleted() || part.disputed || part.hidden) {
        continue;
      }
      if (heading.version() != null
          || (heading.link() != null && !isDefined(part.any().definitionsUsed(), file))) {
        String name = release.packageName().isEmpty() ? "" : release.packageName() + " ";
        String text = HeadingForm.of(release.head()).with(name + ReleaseEdits.PENDING);
        part.text = Lines.withBreak(text, Lines.breakOf(part.any().text));
      }
    }
  }

  private static boolean isDefined(Set<String> keys, MergedPart part) {
    return keys.contains(part.any().key)
        || part.children.stream().anyMatch(child -> isDefined(keys, child));
  }
}
