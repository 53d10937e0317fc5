package changelogls.cli.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where an output stream leads. */
public enum OutputTarget {
  TERMINAL,
  PIPE,
  FILE;

  private static final int TYPE_MASK = 0xF000;
  private static final int CHARACTER_DEVICE = 0x2000;
  private static final int REGULAR_FILE = 0x8000;

  /** {@code System.console()} cannot tell stdout from stderr, and is absent if stdin is a pipe. */
  static OutputTarget of(int descriptor) {
    try {
      Path stream = Path.of("/dev/fd/" + descriptor);
      return switch ((int) Files.getAttribute(stream, "unix:mode") & TYPE_MASK) {
        case CHARACTER_DEVICE -> Files.isSameFile(stream, Path.of("/dev/null")) ? FILE : TERMINAL;
        case REGULAR_FILE -> FILE;
        default -> PIPE;
      };
    } catch (IOException | UnsupportedOperationException e) {
      return PIPE;
    }
  }
}
