package changelogls.workspace;

import changelogls.assist.Home;
import changelogls.config.Settings;
import changelogls.facts.FactRequest;
import changelogls.facts.PrId;
import changelogls.lint.Citations;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.Repository;
import changelogls.model.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Says what a changelog wants to know. This walks the whole file, so no keystroke calls it. */
public final class FactRequests {
  private FactRequests() {}

  public static FactRequest of(
      Path file, Changelog changelog, Settings settings, FactAccess access) {
    List<FactRequest.Release> releases = new ArrayList<>();
    Release pending = changelog.pending();
    if (pending != null) {
      releases.add(new FactRequest.Release(null, cited(pending)));
    }
    for (Release release : changelog.published()) {
      Version version = release.version();
      if (version != null) {
        releases.add(new FactRequest.Release(version.toString(), cited(release)));
      }
    }
    Repository repository = Home.repository(changelog, settings);
    return new FactRequest(
        file, repository == null ? null : repository.id(), releases, access.optionsFor(settings));
  }

  private static List<PrId> cited(Release release) {
    return release.entries().stream()
        .flatMap(entry -> entry.citations().stream())
        .map(Citations::idOf)
        .filter(Objects::nonNull)
        .toList();
  }
}
