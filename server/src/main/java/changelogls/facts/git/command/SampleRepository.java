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
   * Makes a temporary folder into a repository with what real ones have: tags, a merged branch, a
   * revert and entries that came late. It does nothing if git is not installed.
   */
  public static void createIn(Path folder, String changelog) throws IOException {
    Git git = Git.in(folder).orElse(null);
    if (git == null) {
      return;
    }
    String history =
        commit("main", "Add a queue (#3)")
            + file("CHANGELOG.md", "## 1.0.0\n\n- Added a queue. (#3)\n")
            + tag("v1.0.0")
            + commit("topic", "Keep connections open for later use")
            + "from refs/heads/main\n"
            + file("CHANGELOG.md", changelog)
            + commit("main", "Merge pull request #4 from bo/topic\n\nKeep connections open")
            + "merge refs/heads/topic\n"
            + file("CHANGELOG.md", changelog)
            + file("pool.c", "")
            + tag("v1.0.1")
            + commit("main", "Fix a leak (#5)")
            + commit("main", "Revert \"Fix a leak (#5)\" (#6)\n\nReverts acme/app#5")
            + file("CHANGELOG.md", changelog + "\n");
    run(git, "", "init", "--quiet", "--template=");
    run(git, "", "symbolic-ref", "HEAD", "refs/heads/main");
    run(git, "", "config", "remote.origin.url", "https://github.com/acme/app");
    run(git, history, "fast-import", "--quiet");
  }

  private static String commit(String branch, String message) {
    return "commit refs/heads/"
        + branch
        + "\ncommitter Ada <ada@example.com> 1700000000 +0000\n"
        + data(message);
  }

  private static String file(String name, String text) {
    return "M 644 inline " + name + "\n" + data(text);
  }

  private static String tag(String name) {
    return "reset refs/tags/" + name + "\nfrom refs/heads/main\n\n";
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
