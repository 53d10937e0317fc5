package changelogls.lint.rules;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.ReleaseHeading;
import changelogls.model.Version;
import changelogls.text.Span;
import java.util.HashMap;
import java.util.Map;

final class DuplicateRelease implements Rule.OnOutline {
  private static final About ABOUT =
      new About(
          "duplicate-release",
          Severity.ERROR,
          "A version with two headings.",
          """
          Links and release scripts find only the first. Either a merge doubled the release, or \
          one version is mistyped. The same version of two packages is fine.""",
          """
          ## 0.3.0

          - Added export.

          ## 0.3.0

          - Added import.
          """,
          "None: only you know which version is meant.");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    Map<String, Span> firstByVersion = new HashMap<>();
    for (int i = 0; i < changelog.releases().size(); i++) {
      Release release = changelog.releases().get(i);
      ReleaseHeading heading = release.heading();
      if (heading == null || (heading.version() == null && !heading.pending())) {
        continue;
      }
      Version version = heading.version();
      String key =
          version == null
              ? release.sections().get(0).key()
              : heading.product() + " " + version.key();
      Span name = heading.name().shift(changelog.start(i));
      Span first = firstByVersion.putIfAbsent(key, name);
      if (first != null) {
        findings
            .report(
                name,
                release.name() + " already has a heading. Merge the two, or correct one of them.")
            .related(first, "The first heading");
      }
    }
  }
}
