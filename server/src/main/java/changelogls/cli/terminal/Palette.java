package changelogls.cli.terminal;

import changelogls.config.Severity;
import java.util.Locale;

/** Colours, or none. */
public record Palette(boolean on) {
  public enum When {
    AUTO,
    ALWAYS,
    NEVER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Palette forOutput(Console console, When when) {
    boolean welcome = console.environment().getOrDefault("NO_COLOR", "").isEmpty();
    return new Palette(
        when == When.ALWAYS
            || (when == When.AUTO && welcome && console.canDrawOn(console.outTo())));
  }

  public String of(Severity severity, String text) {
    return paint(
        switch (severity) {
          case ERROR -> "1;31";
          case WARNING -> "1;33";
          case INFORMATION -> "1;34";
          case HINT, OFF -> "1;36";
        },
        text);
  }

  public String strong(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  String diffLine(String line) {
    return line.startsWith("+")
        ? paint("32", line)
        : line.startsWith("-") ? paint("31", line) : line;
  }

  private String paint(String code, String text) {
    return on ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
