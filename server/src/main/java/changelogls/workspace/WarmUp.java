package changelogls.workspace;

import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.text.Edit;

/** Loads and compiles the engine on a second core, while the first is still starting up. */
public final class WarmUp {
  private static final String RELEASE =
      """
      # v1.N.0

      ## Downloads for v1.N.0

      [app.tar.gz](https://example.com/v1.N.0/app.tar.gz) | `0123456789abcdef`

      ## Changes by Kind

      ### Feature

      - Added a `flag` to the app → N. ([#N1](https://github.com/a/b/pull/N1), [@c](https://github.com/c)) [SIG Node]
      - Fixed a leak in the cache of the app. ([#N2](https://github.com/a/b/pull/N2), [@d](https://github.com/d)) [SIG Apps and CLI]

      """;

  private WarmUp() {}

  public static void start() {
    Thread thread = new Thread(WarmUp::run, "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void run() {
    StringBuilder text = new StringBuilder();
    for (int release = Integer.getInteger("wr", 10); release > 0; release--) {
      text.append(RELEASE.replace("N1", release + "1").replace("N2", release + "2").replace(".N.", "." + release + "."));
    }
    Changelog changelog = Changelog.parse(text.toString());
    Report report = Project.DEFAULTS.check(changelog);
    for (int edit = 0; edit < Integer.getInteger("we", 0); edit++) {
      changelog = changelog.edited(Edit.insert(text.indexOf("Fixed"), "x "));
      report = report.updated(changelog, Project.DEFAULTS.contextFor(changelog));
    }
  }
}
