package changelogls.workspace.document;

import changelogls.config.Settings;
import changelogls.text.Text;
import changelogls.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of open document that get findings. A new kind needs a constant here, a {@link Content}
 * and a {@link DocumentVersion}, which its request handlers ask {@link Workspace#current} for.
 */
enum DocumentKind {
  MAP,
  CHANGELOG;

  /** Null for a document of which only the text is followed. */
  static @Nullable DocumentKind of(DocumentLocation location, Settings settings) {
    if (location.path() != null && settings.isMap(location.path())) {
      return MAP;
    }
    return location.isChangelog(settings) ? CHANGELOG : null;
  }

  Content read(DocumentLocation location, Text text) {
    return switch (this) {
      case MAP -> new MapContent(location, text);
      case CHANGELOG -> new ChangelogContent(location, text);
    };
  }
}
