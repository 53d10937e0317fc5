package changelogls.workspace;

import changelogls.config.FixOnSave;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which releases are fixed on saving, so that one new line never becomes a diff across history. */
final class SaveScope {
  private @Nullable Changelog opened;
  private final Set<Long> asOpened = new HashSet<>();

  SaveScope(Changelog opened) {
    this.opened = opened;
  }

  synchronized List<Span> in(Changelog changelog, FixOnSave setting) {
    if (setting != FixOnSave.ACTIVE) {
      return setting == FixOnSave.ALL ? List.of(new Span(0, changelog.text().length())) : List.of();
    }
    if (opened != null) {
      opened.releases().forEach(release -> asOpened.add(release.fingerprint()));
      opened = null;
    }
    // By content: a fence that was opened and closed again above a release has not edited it.
    Release current = changelog.current();
    return changelog.releases().stream()
        .filter(release -> release.equals(current) || !asOpened.contains(release.fingerprint()))
        .map(changelog::spanOf)
        .toList();
  }
}
