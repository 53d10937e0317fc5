package changelogls.cli;

import java.util.Locale;

/** The formats of a command that prints a changelog's content. */
enum DataFormat {
  TEXT,
  JSON;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
