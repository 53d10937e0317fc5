package changelogls.cli.terminal;

import changelogls.cli.report.Tally;
import java.util.concurrent.TimeUnit;

/** A line on a terminal's stderr that shows how far a long run is. */
public final class ProgressLine {
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final String ERASE_LINE = "\r\033[K";

  private final Console console;
  private final int total;
  private final long start = System.nanoTime();
  private boolean shown;

  public ProgressLine(Console console, int total) {
    this.console = console;
    this.total = total;
  }

  public void show(int done) {
    long elapsed = System.nanoTime() - start;
    if (elapsed >= QUIET_NANOS && console.canDrawOn(console.errTo())) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds(elapsed);
      draw(done + " of " + Tally.count(total, "file") + ", " + seconds + " s");
      shown = true;
    }
  }

  /** Comes before any other output. */
  public void clear() {
    if (shown) {
      draw("");
      shown = false;
    }
  }

  private void draw(String text) {
    console.err().print(ERASE_LINE + text);
    console.err().flush();
  }
}
