package changelogls.maps;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All the maps of one release, by the number of their pull request. */
public final class MapFolder {
  /** A map and the file that holds it. */
  public record PlacedMap(Path path, MapFile file, int index) {
    public NoteMap map() {
      return file.maps().get(index);
    }
  }

  private final Path path;
  private final SortedMap<Path, MapFile> files;
  private final Map<Integer, List<PlacedMap>> byNumber = new HashMap<>();
  private final List<MapFile> broken = new ArrayList<>();

  public MapFolder(Path path, Map<Path, MapFile> files) {
    this.path = path;
    this.files = new TreeMap<>(files);
    for (Map.Entry<Path, MapFile> entry : this.files.entrySet()) {
      MapFile file = entry.getValue();
      if (file.error() != null) {
        broken.add(file);
      }
      for (int i = 0; i < file.maps().size(); i++) {
        byNumber
            .computeIfAbsent(file.maps().get(i).number(), number -> new ArrayList<>(1))
            .add(new PlacedMap(entry.getKey(), file, i));
      }
    }
  }

  public Path path() {
    return path;
  }

  public int countFor(int number) {
    return byNumber.getOrDefault(number, List.of()).size();
  }

  public boolean isEmpty() {
    return files.isEmpty();
  }

  /** The files that are no YAML. */
  public List<MapFile> broken() {
    return broken;
  }

  /** Where a new map for a pull request goes. */
  public Path usualPath(int number) {
    return path.resolve(MapNames.fileNameFor(number));
  }

  public @Nullable MapFile fileAt(Path file) {
    return files.get(file);
  }

  /** Whether the file that is named for a pull request is no YAML, so that its map is unknown. */
  public boolean isBrokenFor(int number) {
    for (MapFile file : broken) {
      if (MapNames.numberIn(file.name()) == number) {
        return true;
      }
    }
    return false;
  }

  /**
   * The map that has the last word on a key, or else the pull request's last map. The generator
   * applies maps in the order of their paths.
   */
  public @Nullable PlacedMap deciding(int number, MapKey key) {
    List<PlacedMap> maps = byNumber.getOrDefault(number, List.of());
    for (int i = maps.size() - 1; i >= 0; i--) {
      if (maps.get(i).map().get(key) != null) {
        return maps.get(i);
      }
    }
    return maps.isEmpty() ? null : maps.get(maps.size() - 1);
  }

  /** The value that the maps give to a key of a note, if any. */
  public @Nullable YamlNode value(int number, MapKey key) {
    PlacedMap placed = deciding(number, key);
    return placed == null ? null : placed.map().get(key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MapFolder that && path.equals(that.path) && files.equals(that.files);
  }

  @Override
  public int hashCode() {
    return Objects.hash(path, files.keySet());
  }
}
