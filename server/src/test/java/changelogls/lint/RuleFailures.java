package changelogls.lint;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects what is logged, since a rule that throws would otherwise look like a silent one. */
public final class RuleFailures extends Handler implements AutoCloseable {
  private final Logger logger = Logger.getLogger("changelog-ls");
  public final List<Throwable> logged = new ArrayList<>();

  public RuleFailures() {
    logger.addHandler(this);
  }

  @Override
  public void publish(LogRecord record) {
    logged.add(record.getThrown());
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    logger.removeHandler(this);
  }
}
