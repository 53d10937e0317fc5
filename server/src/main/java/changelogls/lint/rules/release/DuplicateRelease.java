package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class DuplicateRelease extends AbstractRule implements Rule.OnOutline {
  public DuplicateRelease() {
    super(
        "duplicate-release",
        Severity.ERROR,
        "A version with two headings.",
        """
        Links and release scripts find only the first of the two headings. Usually a merge \
        repeated the release, or one of the versions is mistyped. If a run of releases is \
        repeated, only the first of them is reported. Two packages may have the \
        same version. So may two headings with different remarks, such as "(iOS)" and \
        "(Android)".""",
        """
        ## 0.3.0

        - Added export.

        ## 0.3.0

        - Added import.
        """,
        "None: only you know which version is meant.");
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      Map<List<Object>, PlacedRelease> firsts = new HashMap<>();
      PlacedRelease previous = null;
      for (PlacedRelease release : timeline.all()) {
        List<Object> key = keyOf(release);
        PlacedRelease first = key == null ? null : firsts.putIfAbsent(key, release);
        boolean continuesCopy =
            first != null && previous != null && first.index() == previous.index() + 1;
        previous = first;
        if (first != null && !continuesCopy) {
          findings
              .report(
                  release.nameSpan(),
                  release.name() + " already has a heading. Merge the two, or correct one of them.")
              .related(first.nameSpan(), "The first heading");
        }
      }
    }
  }

  /** A remark such as "(iOS)" or "build 2" makes another release of one version. */
  private static @Nullable List<Object> keyOf(PlacedRelease release) {
    ReleaseHeading heading = release.heading();
    Version version = heading.version();
    if (version == null) {
      return heading.pending() ? List.of(release.release().sections().get(0).key()) : null;
    }
    return List.of(version, heading.pending() || heading.isWithdrawn() ? "" : heading.remark());
  }
}
