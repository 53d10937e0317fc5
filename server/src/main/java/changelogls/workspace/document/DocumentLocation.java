package changelogls.workspace.document;

import changelogls.config.ChangelogNames;
import changelogls.config.Settings;
import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What an editor's URI names.
 *
 * @param key equal for each spelling of one URI, such as {@code c:} and {@code C%3A}
 * @param path null unless it names a file on this machine's disks
 */
public record DocumentLocation(String uri, String key, @Nullable Path path) {
  public static DocumentLocation of(String uri) {
    String decoded = decode(uri);
    if (!decoded.regionMatches(true, 0, "file:/", 0, 6)) {
      return new DocumentLocation(uri, decoded, null);
    }
    String name = decoded.substring(decoded.startsWith("file:///") ? 7 : 5);
    name = name.startsWith("//localhost/") ? name.substring(11) : name;
    boolean drive = name.length() > 2 && name.charAt(2) == ':';
    name = drive ? name.substring(0, 2).toUpperCase(Locale.ROOT) + name.substring(2) : name;
    try {
      boolean windows = File.separatorChar == '\\';
      return of(uri, Path.of(drive && windows ? name.substring(1) : name).normalize());
    } catch (InvalidPathException e) {
      return new DocumentLocation(uri, name, null);
    }
  }

  public static DocumentLocation of(Path file) {
    return of(file.toUri().toString(), file);
  }

  private static DocumentLocation of(String uri, Path file) {
    return new DocumentLocation(uri, file.toString(), file);
  }

  public @Nullable Path folder() {
    return path == null ? null : path.getParent();
  }

  public String fileName() {
    return segmentFromEnd(1);
  }

  boolean isChangelog(Settings settings) {
    return path != null
        ? settings.isChangelog(path)
        : ChangelogNames.matches(fileName(), segmentFromEnd(2));
  }

  private String segmentFromEnd(int count) {
    // Every keystroke asks, so this splits at one character, which needs no regular expression.
    String name = path == null ? key.split("\\?", -1)[0] : key;
    String[] segments = name.replace('\\', '/').replace(':', '/').split("/", -1);
    return segments.length < count ? "" : segments[segments.length - count];
  }

  private static String decode(String uri) {
    try {
      return uri.indexOf('%') < 0
          ? uri
          : URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      return uri;
    }
  }
}
