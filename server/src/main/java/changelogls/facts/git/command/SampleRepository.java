package changelogls.facts.git.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A short history on which the code that reads git can be tried out. */
public final class SampleRepository {
  private SampleRepository() {}

  /**
   * Makes a temporary folder into a repository with a tagged release and one change after it. It
   * does nothing if git is not installed.
   */
  public static void createIn(Path folder, String changelog) throws IOException {
    Git git = Git.in(folder).orElse(null);
    if (git == null) {
      return;
    }
    String history =
        commit("Release 1.0.0 (#4)", "## 1.0.0\n\n- Added a pool. (#4)\n")
            + "reset refs/tags/v1.0.0\nfrom refs/heads/main\n\n"
            + commit("Fix a leak (#5)", changelog);
    run(git, "", "init", "--quiet", "--template=");
    run(git, "", "symbolic-ref", "HEAD", "refs/heads/main");
    run(git, "", "config", "remote.origin.url", "https://github.com/acme/app");
    run(git, history, "fast-import", "--quiet");
  }

  private static String commit(String subject, String changelog) {
    return "commit refs/heads/main\ncommitter Ada <ada@example.com> 1700000000 +0000\n"
        + data(subject)
        + "M 644 inline CHANGELOG.md\n"
        + data(changelog);
  }

  private static String data(String text) {
    return "data " + text.getBytes(UTF_8).length + "\n" + text + "\n";
  }

  /** The user's configuration may name hooks, which must not run for this repository. */
  private static void run(Git git, String input, String... arguments) throws IOException {
    List<String> all = new ArrayList<>(List.of("-c", "core.hooksPath=/dev/null"));
    all.addAll(List.of(arguments));
    git.run(all, input, Git::readText);
  }
}
