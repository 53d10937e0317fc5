package changelogls.facts;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What was read from some files. Each is read again only when its {@link Stamp} has changed. */
public final class FileCache<T> {
  private record Reading<T>(String stamp, T value) {}

  private final Map<Path, Reading<T>> readings = new ConcurrentHashMap<>();

  /** Null if there is no regular file. */
  public @Nullable T get(Path file, Function<Path, T> reader) {
    String stamp = Stamp.of(file);
    return stamp == null ? null : get(file, stamp, reader);
  }

  /** For a caller that has the stamp already. */
  public T get(Path path, String stamp, Function<Path, T> reader) {
    return readings.compute(
            path,
            (key, known) ->
                known != null && known.stamp.equals(stamp)
                    ? known
                    : new Reading<>(stamp, reader.apply(path)))
        .value;
  }

  /** All that has been read so far. This looks at no file, and waits for no reading. */
  public SortedMap<Path, T> known() {
    SortedMap<Path, T> known = new TreeMap<>();
    readings.forEach((path, reading) -> known.put(path, reading.value));
    return known;
  }

  public void keepOnly(Set<Path> paths) {
    readings.keySet().retainAll(paths);
  }
}
