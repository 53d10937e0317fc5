package changelogls.workspace;

import changelogls.model.Changelog;
import changelogls.workspace.project.Project;

/** Loads and compiles the engine on a second core, while the first is still starting up. */
public final class WarmUp {
  /** Enough to set the compiler going; more would still be running when the real file comes. */
  private static final int RELEASES = 20;

  private static final String RELEASE =
      """
      # v1.$.0

      ## Downloads for v1.$.0

      [app.tar.gz](https://example.com/v1.$.0/app.tar.gz) | `0123456789abcdef`

      ## Changes by Kind

      ### Feature

      - Added a `flag` to the app → $. ([#$1](https://github.com/a/b/pull/$1), [@c](https://github.com/c)) [SIG Node]
      - Fixed a leak in the cache of the app. ([#$2](https://github.com/a/b/pull/$2), [@d](https://github.com/d)) [SIG Apps and CLI]

      """;

  private WarmUp() {}

  public static void start() {
    Thread thread = new Thread(WarmUp::run, "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void run() {
    StringBuilder text = new StringBuilder();
    for (int release = RELEASES; release > 0; release--) {
      text.append(RELEASE.replace("$", Integer.toString(release)));
    }
    Project.DEFAULTS.check(Changelog.parse(text.toString()));
  }
}
