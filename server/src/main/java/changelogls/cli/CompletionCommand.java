package changelogls.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "completion",
    description = "Prints a completion script for bash and zsh.",
    footer = "%nLoad it with: source <(changelog-ls completion)")
@SuppressWarnings("NullAway.Init")
final class CompletionCommand implements Callable<Integer> {
  @ParentCommand RootCommand root;

  @Override
  public Integer call() {
    root.console.out().print(AutoComplete.bash("changelog-ls", root.parser("")));
    return RootCommand.CLEAN;
  }
}
