package changelogls.cli;

import changelogls.assist.release.MissingEntries;
import changelogls.cli.files.Input;
import changelogls.cli.files.Inputs;
import changelogls.cli.files.OneInput;
import changelogls.cli.report.Tally;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.ControlCharacters;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.model.Changelog;
import changelogls.workspace.Project;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "missing",
    description = "Prints entries for the pull requests merged since the last tag that have none.",
    footer = "%nExit code: 0 done, even if some are missing, 2 could not run.")
@SuppressWarnings("NullAway.Init")
final class MissingCommand implements Callable<Integer> {
  @ParentCommand RootCommand root;
  @Mixin FactOptions sources = new FactOptions();

  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A file, or a folder to search. Default: this folder.")
  String path = ".";

  @Override
  public Integer call() {
    Inputs inputs = new Inputs(List.of(path), root.console);
    Input input = inputs.failed() ? null : OneInput.among(inputs.list(), root.console);
    if (input == null) {
      return RootCommand.COULD_NOT_RUN;
    }
    try {
      list(input, inputs);
    } catch (IOException e) {
      inputs.fail(input, e);
    }
    return inputs.failed() ? RootCommand.COULD_NOT_RUN : RootCommand.CLEAN;
  }

  private void list(Input input, Inputs inputs) throws IOException {
    Console console = root.console;
    Project project = input.project();
    Changelog changelog = Changelog.parse(input.read(console));
    FactLookup lookup = sources.lookup(console);
    Facts facts = lookup.of(input.file(), changelog, project.settings(), true);
    lookup.tellFailures(inputs);
    History history = facts.history().orElse(null);
    if (history == null) {
      inputs.fail(input.name() + ": missing needs git, and a file in a git repository");
    } else if (history.doubt().isPresent()) {
      inputs.fail(input.name() + ": " + history.doubt().get());
    } else {
      List<String> lines =
          MissingEntries.lines(changelog, project.settings(), project.sigs(), facts);
      lines.forEach(line -> console.out().println(ControlCharacters.line(line)));
      console.tell(
          (lines.isEmpty() ? "No pull request" : Tally.count(lines.size(), "pull request"))
              + history.lastTag().map(tag -> " merged since " + tag).orElse("")
              + (lines.size() > 1 ? " lack" : " lacks")
              + " an entry."
              + (history.shallow() ? " The clone is shallow, so there may be more." : ""));
    }
  }
}
