package changelogls.facts.git.worktree;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The commit from which the work tree's changes against a ref start. */
public final class ForkPoint {
  private static final int SHA1_DIGITS = 40;
  private static final String SUBMODULE_MODE = "160000";

  private final Git git;
  private final String commit;

  private ForkPoint(Git git, String commit) {
    this.git = git;
    this.commit = commit;
  }

  /**
   * The merge base of the ref and the work tree, so that what has happened on the ref since is not
   * taken for part of the change. Where there is none, as in a shallow clone, the ref itself.
   *
   * @throws Git.BadRefException if the ref names no commit
   */
  public static ForkPoint of(Git git, String ref) throws IOException {
    String named = git.resolve(ref);
    // During a merge, the work tree descends from both sides.
    String merging = git.text("rev-parse", "--verify", "--quiet", "MERGE_HEAD").strip();
    try {
      String other = merging.isEmpty() ? "HEAD" : merging;
      return new ForkPoint(git, git.text("merge-base", named, "HEAD", other).strip());
    } catch (IOException e) {
      return new ForkPoint(git, named);
    }
  }

  /**
   * The same for a ref of the repository that {@code folder} is in. That ref means nothing in a
   * submodule, which starts from the commit that its parent had recorded. If the submodule is new
   * or lacks that commit, it starts from its own {@code HEAD}.
   */
  public static ForkPoint of(Git git, String ref, Path folder) throws IOException {
    Path above = git.root().getParent();
    Git parent = above == null ? null : Git.containing(above).orElse(null);
    Git current = Git.containing(folder).orElse(git);
    if (parent == null || !parent.root().startsWith(current.root())) {
      return of(git, ref);
    }
    String path = parent.pathOf(git.root());
    if (!parent.text("ls-files", "--stage", "--", path).startsWith(SUBMODULE_MODE)) {
      return of(git, ref);
    }
    String recorded = parent.text("ls-tree", of(parent, ref, folder).commit, "--", path);
    try {
      return of(git, recorded.startsWith(SUBMODULE_MODE) ? recorded.split("[ \t]")[2] : "HEAD");
    } catch (Git.BadRefException e) {
      return of(git, "HEAD");
    }
  }

  /** Its hash. */
  String commit() {
    return commit;
  }

  /** Empty if there was no such file. */
  public String textOf(Path file) throws IOException {
    try {
      return git.fileAt(commit, file).orElse("");
    } catch (IOException e) {
      throw new IOException(
          e.getMessage()
              + " If this is a partial clone, `git diff --stat "
              + commit
              + "` fetches the earlier text.",
          e);
    }
  }

  /**
   * The commit's files that are gone or differ in the work tree, staged or not. They are compared
   * here, since git would run the repository's filters on them.
   */
  public List<Path> changedFiles(Predicate<Path> wanted) throws IOException {
    List<Path> changed = new ArrayList<>();
    Set<String> leftOut = notCheckedOut();
    for (String line : git.text("ls-tree", "-r", "-z", commit).split("\0")) {
      String[] entry = line.split("[ \t]", 4);
      try {
        if (entry[0].startsWith("100") && !leftOut.contains(entry[3])) {
          Path file = git.root().resolve(entry[3]);
          if (wanted.test(file) && !holds(file, entry[2])) {
            changed.add(file);
          }
        }
      } catch (InvalidPathException ignored) {
        // A name that this system cannot spell was not among the files to check either.
      }
    }
    return changed;
  }

  /** The files that a sparse checkout leaves out. They are not gone. */
  private Set<String> notCheckedOut() throws IOException {
    Set<String> paths = new HashSet<>();
    for (String line : git.text("ls-files", "-t", "-z").split("\0")) {
      if (line.startsWith("S ")) {
        paths.add(line.substring("S ".length()));
      }
    }
    return paths;
  }

  private static boolean holds(Path file, String blob) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      MessageDigest digest =
          MessageDigest.getInstance(blob.length() == SHA1_DIGITS ? "SHA-1" : "SHA-256");
      digest.update(("blob " + Files.size(file) + "\0").getBytes(UTF_8));
      in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      return HexFormat.of().formatHex(digest.digest()).equals(blob);
    } catch (IOException | NoSuchAlgorithmException e) {
      return false;
    }
  }
}
