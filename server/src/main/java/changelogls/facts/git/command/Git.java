package changelogls.facts.git.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.config.Environment;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs git commands in one work tree, such that nothing named by the repository's configuration is
 * run and nothing is fetched. Use plumbing commands only: they know no pagers, text conversion or
 * signature checks.
 */
public final class Git {
  /** The ref that the user gave names no commit. */
  public static final class BadRefException extends IOException {
    private static final long serialVersionUID = 1L;

    BadRefException(String ref) {
      super("'" + ref + "' names no commit in this repository.");
    }
  }

  /** Consumes a command's output to its end. */
  public interface OutputReader<T> {
    T read(InputStream output) throws IOException;
  }

  private static final Duration TIME_LIMIT = Duration.ofMinutes(2);
  private static final int MAX_OUTPUT_BYTES = 64 << 20;

  private static final List<String> SAFE_OPTIONS =
      List.of("--no-pager", "-c", "core.fsmonitor=", "-c", "protocol.allow=never");

  private static final Map<String, String> SAFE_ENVIRONMENT =
      Map.of(
          "GIT_NO_LAZY_FETCH", "1",
          // Older versions lack the above; with no protocol allowed, their fetch cannot start.
          "GIT_ALLOW_PROTOCOL", "",
          "GIT_NO_REPLACE_OBJECTS", "1",
          "GIT_GRAFT_FILE", "",
          "GIT_OPTIONAL_LOCKS", "0",
          "GIT_TERMINAL_PROMPT", "0",
          "GIT_LITERAL_PATHSPECS", "1",
          "LC_ALL", "C");

  private final Path program;
  private final Path root;

  private Git(Path program, Path root) {
    this.program = program;
    this.root = root;
  }

  /** Empty outside a work tree, or if git is not installed. Starts no process. */
  public static Optional<Git> containing(Path path) {
    return containing(path, searchPath());
  }

  static Optional<Git> containing(Path path, String searchPath) {
    Path root = rootAbove(real(path));
    return root == null
        ? Optional.empty()
        : findProgram(searchPath).map(program -> new Git(program, root));
  }

  /** The top folder of the work tree that holds a path, whether or not git is installed. */
  public static @Nullable Path rootAbove(Path path) {
    Path folder = path;
    while (folder != null && !Files.exists(folder.resolve(".git"))) {
      folder = folder.getParent();
    }
    return folder;
  }

  /** For commands that need no repository. Empty if git is not installed. */
  public static Optional<Git> in(Path folder) {
    return findProgram(searchPath()).map(program -> new Git(program, folder));
  }

  private static String searchPath() {
    return Environment.ofProcess().getOrDefault("PATH", "");
  }

  /** Left to itself, the system might run a {@code git} that lies in the current folder. */
  private static Optional<Path> findProgram(String searchPath) {
    for (String folder : searchPath.split(File.pathSeparator)) {
      File program = new File(folder, File.separatorChar == '\\' ? "git.exe" : "git");
      if (new File(folder).isAbsolute() && program.isFile() && program.canExecute()) {
        return Optional.of(program.toPath());
      }
    }
    return Optional.empty();
  }

  /** Resolves links as far as the path exists. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  public Path root() {
    return root;
  }

  /** The file's path in the repository, with forward slashes. */
  public String pathOf(Path file) {
    return root.relativize(real(file)).toString().replace(File.separatorChar, '/');
  }

  /**
   * The file's text as committed at a ref, or empty if that commit has no such file.
   *
   * @throws BadRefException if the ref names no commit
   * @throws IOException if git fails, as when a partial clone lacks the content
   */
  public Optional<String> textAt(String ref, Path file) throws IOException {
    return fileAt(resolve(ref), file);
  }

  /** The same for a hash that came from git, and so needs no checking. */
  public Optional<String> fileAt(String commit, Path file) throws IOException {
    String[] entry = text("ls-tree", "-z", commit, "--", pathOf(file)).split("[ \t]", 4);
    boolean regularFile = entry[0].startsWith("100");
    return regularFile ? Optional.of(text("cat-file", "blob", entry[2])) : Optional.empty();
  }

  /**
   * The hash of the commit that a ref names.
   *
   * @throws BadRefException if it names none
   */
  public String resolve(String ref) throws IOException {
    if (ref.isBlank() || ref.startsWith("-") || ref.indexOf('\0') >= 0) {
      throw new BadRefException(ref);
    }
    String commit;
    try {
      commit = text("rev-parse", "--verify", "--quiet", ref + "^{commit}").strip();
    } catch (IOException e) {
      // Git dies on some bad refs just as in a broken repository, where this fails too.
      text("rev-parse", "--git-dir");
      throw new BadRefException(ref);
    }
    if (!isHash(commit)) {
      throw new BadRefException(ref);
    }
    return commit;
  }

  public static boolean isHash(String text) {
    boolean hash = text.length() == 40 || text.length() == 64;
    for (int i = 0; hash && i < text.length(); i++) {
      hash = HexFormat.isHexDigit(text.charAt(i));
    }
    return hash;
  }

  public String text(String... arguments) throws IOException {
    return text(List.of(arguments));
  }

  public String text(List<String> arguments) throws IOException {
    return run(arguments, "", Git::readText);
  }

  static String readText(InputStream output) throws IOException {
    byte[] bytes = output.readNBytes(MAX_OUTPUT_BYTES);
    if (output.read() >= 0) {
      throw new IOException("git's output is too large.");
    }
    return new String(bytes, UTF_8);
  }

  public <T> T run(List<String> arguments, String input, OutputReader<T> reader)
      throws IOException {
    return run(arguments, input, reader, TIME_LIMIT);
  }

  <T> T run(List<String> arguments, String input, OutputReader<T> reader, Duration timeLimit)
      throws IOException {
    try (GitProcess process = new GitProcess(builder(arguments), timeLimit)) {
      process.write(input);
      T result = reader.read(process.output());
      int status = process.exitStatus();
      // For these two, status 1 means that nothing matched.
      boolean lookup = Set.of("show-ref", "rev-parse").contains(arguments.get(0));
      if (status != 0 && !(lookup && status == 1)) {
        throw failure(arguments, process);
      }
      return result;
    }
  }

  /** For a command that answers by its exit code, up to {@code highest}, and prints nothing. */
  public int status(List<String> arguments, int highest) throws IOException {
    try (GitProcess process = new GitProcess(builder(arguments), TIME_LIMIT)) {
      process.write("");
      int status = process.exitStatus();
      if (status < 0 || status > highest) {
        throw failure(arguments, process);
      }
      return status;
    }
  }

  private IOException failure(List<String> arguments, GitProcess process) {
    return new IOException(
        "git " + arguments.get(0) + " failed in " + root + ". " + process.explanation());
  }

  private ProcessBuilder builder(List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(program.toString());
    command.addAll(SAFE_OPTIONS);
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    // A hook's variables would point git at another repository. The user's configuration stays,
    // since it may hold safe.directory.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("GIT_") && !name.startsWith("GIT_CONFIG_"));
    builder.environment().putAll(SAFE_ENVIRONMENT);
    // Git would otherwise write each commit to the pipe by itself.
    builder.environment().put("GIT_FLUSH", "0");
    return builder;
  }
}
