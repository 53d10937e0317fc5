package changelogls.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.CommandFixture;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.OutputTarget;
import changelogls.cli.terminal.ProgressLine;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BatchTest extends CommandFixture {
  private final StringWriter err = new StringWriter();
  private final List<String> used = new ArrayList<>();

  private void runBatch(List<String> names, OutputTarget to, Batch.Work<String> work)
      throws IOException, InterruptedException {
    for (String name : names) {
      write(name, CLEAN);
    }
    Console console = console(new StringWriter(), err, to, Map.of());
    InputFiles inputs = new InputFiles(names, console);
    new Batch<String>(console, inputs, inputs.list()).run(work, (input, name) -> used.add(name));
  }

  @Test
  void keepsTheOrderAndStaysAFewFilesAhead() throws Exception {
    List<String> names = IntStream.range(0, 100).mapToObj(String::valueOf).toList();
    AtomicInteger started = new AtomicInteger();
    runBatch(
        names,
        OutputTarget.PIPE,
        input -> {
          started.incrementAndGet();
          if (input.name().equals("0")) {
            LockSupport.parkNanos(100_000_000);
            assertThat(started).hasValueLessThan(20);
          }
          return input.name();
        });
    assertThat(used).isEqualTo(names);
  }

  @Test
  void aFaultOfOurOwnIsOneLine() throws Exception {
    runBatch(
        List.of("bug", "fine"),
        OutputTarget.PIPE,
        input -> input.name().equals("bug") ? "".substring(input.name().length()) : input.name());
    assertThat(used).containsExactly("fine");
    assertThat(err.toString()).startsWith("changelog-ls: bug: internal error in ").hasLineCount(1);
  }

  @Test
  void aFileThatLostItsMemoryToAnotherIsTriedAgain() throws Exception {
    AtomicBoolean starved = new AtomicBoolean(true);
    runBatch(
        List.of("small", "greedy", "last"),
        OutputTarget.PIPE,
        input -> {
          if (input.name().equals("greedy")
              || (input.name().equals("small") && starved.getAndSet(false))) {
            throw new OutOfMemoryError();
          }
          return input.name();
        });
    assertThat(used).containsExactly("small", "last");
    assertThat(err.toString()).startsWith("changelog-ls: greedy: out of memory").hasLineCount(1);
  }

  @Test
  @Timeout(30)
  void aLongRunShowsProgressOnATerminalOnlyAndErasesIt() throws Exception {
    StringWriter piped = new StringWriter();
    ProgressLine elsewhere =
        new ProgressLine(console(piped, piped, OutputTarget.PIPE, Map.of()), 1);
    runBatch(
        List.of("slow"),
        OutputTarget.TERMINAL,
        input -> {
          while (err.toString().isEmpty() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(10_000_000);
          }
          return input.name();
        });
    assertThat(err.toString()).contains("0 of 1 file, ").endsWith("\r\033[K");
    elsewhere.show(0);
    assertThat(piped.toString()).isEmpty();
  }
}
