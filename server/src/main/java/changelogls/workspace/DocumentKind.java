package changelogls.workspace;

import changelogls.config.Settings;
import changelogls.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of open document that get findings. A new kind needs a constant here, a {@link Content}
 * and a {@link DocumentVersion}, which its request handlers ask {@link Workspace#current} for.
 */
enum DocumentKind {
  MAP {
    @Override
    boolean takes(Location location, Settings settings) {
      return location.path() != null && settings.isMap(location.path());
    }

    @Override
    Content read(Location location, Text text) {
      return new MapContent(location, text);
    }
  },
  CHANGELOG {
    @Override
    boolean takes(Location location, Settings settings) {
      return location.isChangelog(settings);
    }

    @Override
    Content read(Location location, Text text) {
      return new ChangelogContent(location, text);
    }
  };

  /** Null for a document of which only the text is followed. */
  static @Nullable DocumentKind of(Location location, Settings settings) {
    for (DocumentKind kind : values()) {
      if (kind.takes(location, settings)) {
        return kind;
      }
    }
    return null;
  }

  abstract boolean takes(Location location, Settings settings);

  abstract Content read(Location location, Text text);
}
