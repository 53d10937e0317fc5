package changelogls.workspace;

import changelogls.config.Settings;
import changelogls.index.Summary;
import changelogls.lint.Failures;
import changelogls.model.Changelog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Summaries of the workspace's changelogs as they are on disk. One background thread fills it. */
final class Index {
  private record Indexed(String stamp, @Nullable Summary summary) {}

  private final Map<Path, Indexed> files = new ConcurrentSkipListMap<>();

  /** The summaries of the files that are not open, whose text on disk is what counts. */
  List<Summary> summaries(Set<Path> open) {
    List<Summary> summaries = new ArrayList<>();
    files.forEach(
        (file, indexed) -> {
          if (indexed.summary != null && !open.contains(file)) {
            summaries.add(indexed.summary);
          }
        });
    return summaries;
  }

  /**
   * Brings the index in line with the disk.
   *
   * @param folders each with the depth to search it to
   * @return the nanoseconds that finding the files took, without reading any
   */
  long refresh(Map<Path, Integer> folders, Set<Path> open, Projects projects) {
    long began = System.nanoTime();
    // One file counts once, whatever links lead to it.
    Map<Path, Path> found = new LinkedHashMap<>();
    for (Map.Entry<Path, Integer> folder : folders.entrySet()) {
      for (Path file : FolderSearch.of(folder.getKey(), folder.getValue(), projects).changelogs()) {
        found.putIfAbsent(TextFiles.identity(file), file);
      }
    }
    long searching = System.nanoTime() - began;

    open.forEach(file -> found.remove(TextFiles.identity(file)));
    files.keySet().retainAll(Set.copyOf(found.values()));
    for (Path file : found.values()) {
      String stamp = Stamp.of(file);
      Indexed known = files.get(file);
      if (stamp != null && (known == null || !known.stamp.equals(stamp))) {
        files.put(file, new Indexed(stamp, summarize(file, projects)));
      }
    }
    return searching;
  }

  /** A file that cannot be read is left out in silence; opening it tells why. */
  private static @Nullable Summary summarize(Path file, Projects projects) {
    try {
      Location location = Location.of(file);
      Settings settings = projects.settingsIn(Objects.requireNonNull(file.getParent()));
      return new Summary.Maker()
          .summarize(
              location.uri(), location.fileName(), Changelog.parse(TextFiles.read(file)), settings);
    } catch (IOException e) {
      return null;
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not index " + file, e);
      return null;
    }
  }
}
