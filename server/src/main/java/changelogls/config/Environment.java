package changelogls.config;

import java.io.File;
import java.util.Map;
import java.util.TreeMap;

/** The environment's variables, to be looked up as the operating system does. */
public final class Environment {
  private Environment() {}

  public static Map<String, String> ofProcess() {
    return File.separatorChar == '\\' ? ignoringCase(System.getenv()) : System.getenv();
  }

  /** Windows ignores the case of names, but Java's map does not: it has Path, and no PATH. */
  static Map<String, String> ignoringCase(Map<String, String> variables) {
    Map<String, String> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    copy.putAll(variables);
    return copy;
  }
}
