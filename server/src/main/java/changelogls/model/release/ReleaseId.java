package changelogls.model.release;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Says which release is meant. A heading, a git tag and a command's argument are all read into one
 * of these, so that they can be compared.
 *
 * @param packageName in lower case; empty if no package is named
 */
public record ReleaseId(String packageName, Version version) {
  /**
   * Reads a tag or an argument, such as {@code v1.2.0}, {@code release-1.2} or {@code
   * @acme/cli@1.2.0}. Returns null if the text does not end in one release's version.
   */
  public static @Nullable ReleaseId parse(String name) {
    int start = VersionToken.startOfTrailing(name);
    if (start < 0) {
      return null;
    }
    Version version = new Version(name.substring(start));
    String packageName = VersionToken.packageOf(name.substring(0, start));
    return version.isSeries() ? null : new ReleaseId(packageName, version);
  }

  /** Whether two names can mean one package, as {@code cli} and {@code @acme/cli} can. */
  public static boolean isSamePackage(String first, String second) {
    String a = "/".concat(plain(first));
    String b = "/".concat(plain(second));
    return a.endsWith(b) || b.endsWith(a);
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-').replace('_', '-').replace("@", "");
  }

  // Written out because a record's generated methods are slow to link at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ReleaseId that
        && packageName.equals(that.packageName)
        && version.equals(that.version);
  }

  @Override
  public int hashCode() {
    return 31 * packageName.hashCode() + version.hashCode();
  }

  @Override
  public String toString() {
    return packageName.isEmpty() ? version.written() : packageName + "@" + version.written();
  }
}
