package changelogls.facts.git.graph;

import changelogls.facts.FileCache;
import changelogls.facts.Stamp;
import changelogls.facts.loading.FactSource;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files in which git keeps what {@link Refs} reads, so that a change shows without running git.
 * Git writes a ref by renaming a new file over it, so watching the folders of the refs is enough.
 */
public final class RefFiles implements FactSource.Watched {
  private static final List<String> SHARED_FILES = List.of("packed-refs", "shallow", "config");
  private static final List<String> SHARED_FOLDERS =
      List.of("refs/heads", "refs/tags", "refs/remotes", "reftable");

  /** A file that points at a folder holds one path. */
  private static final int MAX_POINTER_BYTES = 8192;

  private final Path root;

  /** Kept, so that thousands of loose tags are listed only when one of them changes. */
  private final FileCache<List<Path>> subfolders = new FileCache<>();

  public RefFiles(Path root) {
    this.root = root;
  }

  @Override
  public synchronized String stamp() {
    // A linked work tree or a submodule has a file in place of the folder. A linked work tree has
    // its own HEAD, and shares the rest.
    Path dotGit = root.resolve(".git");
    Path own = pointedAt(dotGit, "gitdir:", dotGit);
    Path shared = pointedAt(own.resolve("commondir"), "", own);
    List<@Nullable String> stamps = new ArrayList<>();
    stamps.add(Stamp.of(own.resolve("HEAD")));
    stamps.add(Stamp.ofFolder(own.resolve("reftable")));
    for (String name : SHARED_FILES) {
      stamps.add(Stamp.of(shared.resolve(name)));
    }
    Set<Path> seen = new HashSet<>();
    for (String name : SHARED_FOLDERS) {
      addFolder(shared.resolve(name), stamps, seen);
    }
    subfolders.keepOnly(seen);
    return stamps.toString();
  }

  private void addFolder(Path folder, List<@Nullable String> stamps, Set<Path> seen) {
    String stamp = Stamp.ofFolder(folder);
    stamps.add(stamp);
    if (stamp == null) {
      return;
    }
    seen.add(folder);
    for (Path subfolder : subfolders.get(folder, stamp, RefFiles::subfoldersOf)) {
      addFolder(subfolder, stamps, seen);
    }
  }

  private static List<Path> subfoldersOf(Path folder) {
    List<Path> subfolders = new ArrayList<>();
    try (DirectoryStream<Path> children =
        Files.newDirectoryStream(
            folder, child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))) {
      children.forEach(subfolders::add);
    } catch (IOException e) {
      // Git has just removed the folder, which changes the stamp of the one above it.
      return List.of();
    }
    Collections.sort(subfolders);
    return subfolders;
  }

  private static Path pointedAt(Path pointer, String prefix, Path otherwise) {
    try {
      if (!Files.isRegularFile(pointer) || Files.size(pointer) > MAX_POINTER_BYTES) {
        return otherwise;
      }
      String line = Files.readString(pointer);
      return line.startsWith(prefix)
          ? pointer.resolveSibling(line.substring(prefix.length()).strip())
          : otherwise;
    } catch (IOException | InvalidPathException e) {
      // Git cannot follow it either, and says so when it is run.
      return otherwise;
    }
  }
}
