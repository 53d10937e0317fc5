package changelogls.cli.terminal;

import changelogls.lint.TooManyFindings;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Turns faults of our own into one line each, where Java would print a stack trace. */
public final class InternalFaults {
  private static volatile boolean happened;

  /** Called by {@code java.util.logging} when something is first logged, as a failed rule is. */
  public InternalFaults() {
    Logger.getLogger("").addHandler(new OneLine());
  }

  /** For the whole process. Naming a class spares the runs that log nothing the logging set-up. */
  public static void intercept() {
    System.setProperty("java.util.logging.config.class", InternalFaults.class.getName());
    Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> report("Stopped", fault));
  }

  /** If so, findings may be missing. */
  public static boolean happened() {
    return happened;
  }

  public static String describe(Throwable fault) {
    if (fault instanceof OutOfMemoryError) {
      return "out of memory; allow more with JDK_JAVA_OPTIONS=-Xmx4g";
    }
    if (fault instanceof TooManyFindings) {
      return TooManyFindings.REASON;
    }
    StackTraceElement[] trace = fault.getStackTrace();
    String place =
        trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber();
    return "internal error" + place + " (" + fault + ")";
  }

  private static void report(String what, @Nullable Throwable fault) {
    if (fault != null) {
      happened = true;
    }
    String why = fault == null ? "" : ": " + describe(fault);
    System.err.println(ControlCharacters.line("changelog-ls: " + what + why));
  }

  private static final class OneLine extends Handler {
    @Override
    public void publish(LogRecord entry) {
      report(entry.getMessage(), entry.getThrown());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
