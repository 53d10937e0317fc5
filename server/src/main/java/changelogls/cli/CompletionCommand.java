package changelogls.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Prints a completion script for bash and zsh.",
    footer = "%nLoad it with: source <(changelog-ls completion)")
final class CompletionCommand extends Subcommand {
  @Override
  public Integer call() {
    console().out().print(AutoComplete.bash("changelog-ls", root.parser("")));
    return CLEAN;
  }
}
