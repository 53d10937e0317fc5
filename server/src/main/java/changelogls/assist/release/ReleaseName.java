package changelogls.assist.release;

import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import java.util.regex.Pattern;

/**
 * A version as a person gives it: {@code 1.2.0}, {@code v1.2.0} or {@code app@1.2.0}.
 *
 * @param product in lower case; empty if none is given
 */
public record ReleaseName(String text, String product, Version version) {
  private static final Pattern NAME = Pattern.compile("[\\w@/.+ -]+");

  public static ReleaseName parse(String text) throws Refusal {
    ReleaseHeading heading =
        NAME.matcher(text).matches()
            ? Changelog.parse("# " + (text.matches("\\d+") ? "v" : "") + text)
                .releases()
                .get(0)
                .heading()
            : null;
    Version version = heading == null ? null : heading.version();
    if (heading == null
        || version == null
        || version.isSeries()
        || !text.endsWith(version.toString())) {
      throw new Refusal("\"" + text + "\" is no version; give one such as 1.2.0");
    }
    return new ReleaseName(text, heading.product(), version);
  }

  boolean names(PlacedRelease release) {
    Version other = release.version();
    return other != null
        && other.key().equals(version.key())
        && (product.isEmpty() || product.equals(release.heading().product()));
  }

  boolean fitsPackageOf(Timeline timeline) {
    return product.isEmpty()
        || timeline.published().isEmpty()
        || timeline.all().stream().anyMatch(release -> release.heading().product().equals(product));
  }
}
