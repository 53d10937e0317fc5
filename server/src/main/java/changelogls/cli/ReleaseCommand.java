package changelogls.cli;

import changelogls.assist.Refusal;
import changelogls.assist.release.Releasing;
import changelogls.cli.files.Input;
import changelogls.cli.files.Inputs;
import changelogls.cli.files.OneInput;
import changelogls.cli.files.SafeWriter;
import changelogls.cli.terminal.Console;
import changelogls.model.Changelog;
import changelogls.text.Edits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "release", description = "Turns the pending release into VERSION.")
@SuppressWarnings("NullAway.Init")
final class ReleaseCommand implements Callable<Integer> {
  @ParentCommand RootCommand root;

  @Parameters(index = "0", paramLabel = "VERSION", description = "Such as 1.2.0, or app@1.2.0.")
  String version;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "A file, a folder with one changelog, or - for standard input.")
  String path = ".";

  @Option(names = "--date", paramLabel = "YYYY-MM-DD", description = "Default: today.")
  @Nullable LocalDate date;

  @Override
  public Integer call() {
    Console console = root.console;
    Inputs inputs = new Inputs(List.of(path), console);
    Input input = inputs.failed() ? null : OneInput.among(inputs.list(), console);
    if (input == null) {
      return RootCommand.COULD_NOT_RUN;
    }
    try {
      String source = input.read(console);
      LocalDate today = LocalDate.now(ZoneId.systemDefault());
      String released =
          Edits.apply(source, Releasing.edits(Changelog.parse(source), version, date, today));
      Path file = input.file();
      if (file == null) {
        console.out().print(released);
      } else {
        SafeWriter.replace(file, source, released);
        console.out().println(input.name() + ": released " + version);
      }
      return RootCommand.CLEAN;
    } catch (Refusal refusal) {
      console.complain(input.name() + ": " + refusal.getMessage());
    } catch (IOException e) {
      inputs.fail(input, e);
    }
    return RootCommand.COULD_NOT_RUN;
  }
}
