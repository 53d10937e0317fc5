package changelogls.index;

import changelogls.config.Settings;
import changelogls.model.Changelog;
import changelogls.model.reference.Repository;
import org.jspecify.annotations.Nullable;

/** The repository that a file's plain {@code #12} refers to. */
public final class Home {
  private Home() {}

  /** The one in the settings, or else the one that the file's links lead to. */
  public static @Nullable Repository repository(Changelog changelog, Settings settings) {
    String named = settings.repository();
    return named != null ? Repository.named(named) : changelog.style().repository();
  }
}
