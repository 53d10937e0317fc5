package changelogls.workspace.project;

import changelogls.facts.sigs.SigsYaml;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@code sigs.yaml} that holds for a folder, the same for the editor and the command
 * line.
 */
final class SigsSearch {
  private static final int DEPTH_BELOW_ROOT = 2;

  /** An idle server asks again and again, and this search lists two levels of folders. */
  private static final long REMEMBERED_NANOS = TimeUnit.SECONDS.toNanos(60);

  private record Found(long at, @Nullable Path file) {}

  private final Map<Path, Found> belowRoots = new ConcurrentHashMap<>();

  /**
   * The nearest in or above the folder, up to its root; or else the highest one near the root.
   *
   * @param top the root outside a git repository; null for a file that belongs to no project
   */
  @Nullable Path find(Path folder, @Nullable Path top) {
    Path root = top;
    for (Path above = folder; above != null; above = above.getParent()) {
      if (above.resolve(".git").toFile().exists()) {
        // A workspace may hold several repositories, such as kubernetes and community.
        root = top != null && above.startsWith(top) ? top : above;
        break;
      }
    }
    Path highest = root == null ? folder : root;
    for (Path above = folder;
        above != null && above.startsWith(highest);
        above = above.getParent()) {
      if (Files.isRegularFile(above.resolve(SigsYaml.FILE_NAME))) {
        return above.resolve(SigsYaml.FILE_NAME);
      }
    }
    return root == null ? null : below(root);
  }

  /** A file of that name has been made or deleted. */
  void forget() {
    belowRoots.clear();
  }

  private @Nullable Path below(Path root) {
    Found known = belowRoots.get(root);
    if (known == null || System.nanoTime() - known.at > REMEMBERED_NANOS) {
      known = new Found(System.nanoTime(), search(root));
      belowRoots.put(root, known);
    }
    return known.file;
  }

  private static @Nullable Path search(Path root) {
    List<File> level = List.of(root.toFile());
    for (int depth = 0; depth < DEPTH_BELOW_ROOT; depth++) {
      List<File> next = new ArrayList<>();
      for (File parent : level) {
        for (File child : Objects.requireNonNullElse(parent.listFiles(), new File[0])) {
          if (!FolderSearch.skips(child.getName()) && child.isDirectory()) {
            next.add(child);
          }
        }
      }
      Collections.sort(next);
      for (File candidate : next) {
        if (new File(candidate, SigsYaml.FILE_NAME).isFile()) {
          return candidate.toPath().resolve(SigsYaml.FILE_NAME);
        }
      }
      level = next;
    }
    return null;
  }
}
