package changelogls.facts.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.Draft;
import changelogls.facts.Stamp;
import changelogls.maps.MapFile;
import changelogls.maps.MapFolder;
import changelogls.maps.MapNames;
import changelogls.text.Span;
import changelogls.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads the JSON and the maps beside a draft. A file that is open in the editor counts as it is
 * shown there, saved or not. Only files that have changed are parsed again.
 */
public final class DraftReader {
  /** The largest real map has 40 KB, nearly all of it the pull request's body. */
  private static final int MAX_MAP_BYTES = 3 << 20;

  /**
   * @param versions for each file, its stamp or the editor's text
   */
  private record Read(Map<Path, Object> versions, Draft draft) {}

  private final Supplier<Map<Path, Text>> openTexts;
  private final Map<Path, Read> latest = new ConcurrentHashMap<>();

  public DraftReader(Supplier<Map<Path, Text>> openTexts) {
    this.openTexts = openTexts;
  }

  /** For a map, which needs to know only the JSON's notes. */
  public static Draft withoutMaps(Path folder) throws IOException {
    return DraftJson.read(
        jsonOnDisk(folder), new MapFolder(folder.resolve(MapNames.MAPS), Map.of()));
  }

  /** Changes whenever one of the files does. */
  String stamp(Path folder) {
    try {
      StringBuilder stamp = new StringBuilder();
      versions(folder)
          .forEach(
              (file, version) ->
                  stamp
                      .append(file)
                      .append(version instanceof Text ? version.hashCode() : version));
      return stamp.toString();
    } catch (IOException e) {
      return "";
    }
  }

  /**
   * The notes and maps in a release-notes folder, as they are now.
   *
   * @param whenParsing is run before the first reading of a folder, which takes a while
   */
  public Draft read(Path folder, Runnable whenParsing) throws IOException {
    Map<Path, Object> versions = versions(folder);
    Read last = latest.get(folder);
    if (last != null && last.versions.equals(versions)) {
      return last.draft;
    }
    if (last == null) {
      whenParsing.run();
    }
    Path json = folder.resolve(MapNames.JSON);
    Map<Path, MapFile> files = new HashMap<>();
    versions.forEach(
        (file, version) -> {
          boolean same = last != null && version.equals(last.versions.get(file));
          MapFile kept = last != null && same ? last.draft.maps().fileAt(file) : null;
          if (!file.equals(json)) {
            files.put(file, kept != null ? kept : readMap(file, version));
          }
        });
    MapFolder maps = new MapFolder(folder.resolve(MapNames.MAPS), files);
    Object version = versions.get(json);
    Draft draft =
        last != null && Objects.equals(version, last.versions.get(json))
            ? last.draft.with(maps)
            : DraftJson.read(
                version instanceof Text open ? open.toString() : jsonOnDisk(folder), maps);
    latest.put(folder, new Read(versions, draft));
    return draft;
  }

  private Map<Path, Object> versions(Path folder) throws IOException {
    Path json = folder.resolve(MapNames.JSON);
    Path maps = folder.resolve(MapNames.MAPS);
    Map<Path, Object> versions = new TreeMap<>();
    versions.put(json, String.valueOf(Stamp.of(json)));
    if (Files.isDirectory(maps)) {
      try (Stream<Path> files = Files.walk(maps)) {
        for (Path file : files.filter(MapNames::isYaml).toList()) {
          String stamp = Stamp.of(file);
          if (stamp != null) {
            versions.put(file, stamp);
          }
        }
      } catch (UncheckedIOException e) {
        throw new IOException("A folder of maps cannot be listed", e);
      }
    }
    openTexts
        .get()
        .forEach(
            (file, text) -> {
              if (file.equals(json) || (file.startsWith(maps) && MapNames.isYaml(file))) {
                versions.put(file, text);
              }
            });
    return versions;
  }

  private static String jsonOnDisk(Path folder) throws IOException {
    return new String(Files.readAllBytes(folder.resolve(MapNames.JSON)), UTF_8);
  }

  private static MapFile readMap(Path file, Object version) {
    String name = String.valueOf(file.getFileName());
    try {
      if (version instanceof Text open) {
        return MapFile.parse(name, open.toString());
      }
      return Files.size(file) <= MAX_MAP_BYTES
          ? MapFile.parse(name, Files.readString(file))
          : unreadable(name);
    } catch (IOException e) {
      return unreadable(name);
    }
  }

  private static MapFile unreadable(String name) {
    return new MapFile(
        name, "", List.of(), new MapFile.SyntaxError(new Span(0, 0), "This file cannot be read."));
  }
}
