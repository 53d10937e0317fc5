package changelogls.lint;

import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs a fault of our own to stderr, for the places that carry on in spite of one. */
public final class Failures {
  private Failures() {}

  public static void log(String what, Throwable cause) {
    Logger.getLogger("changelog-ls").log(Level.SEVERE, what, cause);
  }
}
