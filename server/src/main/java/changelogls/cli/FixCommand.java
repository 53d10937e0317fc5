package changelogls.cli;

import changelogls.lint.FixAll;
import changelogls.model.Changelog;
import changelogls.text.Edits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "fix", description = "Applies the safe fixes.")
@SuppressWarnings("NullAway.Init")
final class FixCommand implements Callable<Integer> {
  @ParentCommand RootCommand root;

  @Parameters(
      paramLabel = "PATH",
      description = "A file, a folder to search, or - for standard input.")
  List<String> paths = new ArrayList<>();

  @Override
  public Integer call() {
    Console console = root.console;
    Inputs inputs = new Inputs(paths, console);
    for (Input input : inputs.list()) {
      try {
        String source = input.read(console);
        FixAll.Result result = FixAll.inFile(input.project().check(Changelog.parse(source)));
        String fixed = Edits.apply(source, result.edits());
        Path file = input.file();
        if (file == null) {
          console.out().print(fixed);
        } else if (!result.edits().isEmpty()) {
          SafeWriter.replace(file, source, fixed);
        }
      } catch (IOException e) {
        inputs.fail(input, e);
      }
    }
    return inputs.failed() ? RootCommand.COULD_NOT_RUN : RootCommand.CLEAN;
  }
}
