package changelogls.facts.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real repository, built with the git program and none of the user's configuration. */
public final class TestRepository {
  private final Path root;
  private int files;

  private TestRepository(Path root) {
    this.root = root;
  }

  /** A repository on branch main with one commit and no remote. */
  public static TestRepository create(Path folder) {
    TestRepository repository = empty(folder);
    repository.write("CHANGELOG.md", "# Changelog\n");
    repository.commit("Start");
    return repository;
  }

  public static TestRepository empty(Path folder) {
    TestRepository repository = new TestRepository(folder);
    folder.toFile().mkdirs();
    repository.git("init", "-b", "main");
    return repository;
  }

  public Path root() {
    return root;
  }

  public Path changelog() {
    return root.resolve("CHANGELOG.md");
  }

  public void write(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Commits a new file along with whatever was written, and returns the hash. */
  public String commit(String message) {
    return commitBy("Ada Lovelace <ada@example.org>", message);
  }

  public String commitBy(String author, String message) {
    write(root.getFileName() + "-" + ++files + ".txt", message + files);
    git("add", "--all");
    git("commit", "--author", author, "-m", message);
    return git("rev-parse", "HEAD");
  }

  /** Merges a pull request as GitHub does. The work makes the commits of its branch. */
  public String merge(int number, String ownerAndBranch, String title, Runnable work) {
    git("checkout", "-b", "pr-" + number);
    work.run();
    git("checkout", "-");
    String message = "Merge pull request #" + number + " from " + ownerAndBranch + "\n\n" + title;
    git("merge", "--no-ff", "-m", message, "pr-" + number);
    return git("rev-parse", "HEAD");
  }

  public String revert(String commit) {
    git("revert", "--no-edit", "-m", "1", commit);
    return git("rev-parse", "HEAD");
  }

  public void tag(String name) {
    git("tag", "-a", "-m", name, name);
  }

  /** Tags a new commit that is made on the given day. */
  public void releaseOn(String day, String name) {
    ProcessBuilder commit = command("commit", "--allow-empty", "-m", "Release " + name);
    commit.environment().put("GIT_COMMITTER_DATE", day + "T12:00:00Z");
    run(commit);
    tag(name);
  }

  /** A clone whose remote is the folder that it came from. */
  public TestRepository cloneTo(Path folder, String... options) {
    List<String> arguments = new ArrayList<>(List.of("clone"));
    arguments.addAll(List.of(options));
    arguments.addAll(List.of(root.toUri().toString(), folder.toString()));
    git("config", "uploadpack.allowFilter", "true");
    git(arguments.toArray(String[]::new));
    return new TestRepository(folder);
  }

  public String git(String... arguments) {
    return run(command(arguments));
  }

  private static String run(ProcessBuilder command) {
    try {
      Process process = command.start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.onExit().join().exitValue()).as(output).isZero();
      return output.strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  ProcessBuilder command(String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=Maintainer", "-c", "user.email=m@example.org"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder.environment().put("GIT_CONFIG_NOSYSTEM", "1");
    builder.environment().put("GIT_CONFIG_GLOBAL", root.resolve("no-config").toString());
    return builder.redirectErrorStream(true);
  }
}
