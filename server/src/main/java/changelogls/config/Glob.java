package changelogls.config;

import java.nio.file.Path;
import java.nio.file.PathMatcher;

/**
 * A pattern for paths below a folder. As in {@code .gitignore}, one without a slash matches at any
 * depth, and one that matches a folder matches all that is in it.
 */
public final class Glob {
  private final Path base;
  private final PathMatcher matcher;
  private final boolean anyDepth;

  /**
   * @throws IllegalArgumentException if the pattern is no glob
   */
  Glob(Path base, String pattern) {
    String trimmed = pattern.replaceFirst("/+$", "");
    this.base = base;
    this.anyDepth = !trimmed.contains("/");
    String glob = trimmed.replaceFirst("^\\.?/", "").replaceAll("(^|/)\\*\\*/", "$1{**/,}");
    this.matcher = base.getFileSystem().getPathMatcher("glob:" + glob);
  }

  boolean matches(Path path) {
    if (!path.startsWith(base)) {
      return false;
    }
    for (Path part = base.relativize(path); part != null; part = part.getParent()) {
      if (matcher.matches(anyDepth ? part.getFileName() : part)) {
        return true;
      }
    }
    return false;
  }
}
