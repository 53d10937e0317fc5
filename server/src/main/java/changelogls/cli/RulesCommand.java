package changelogls.cli;

import changelogls.cli.terminal.Console;
import changelogls.lint.Manual;
import changelogls.lint.rules.Rules;
import changelogls.prose.Spelling;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "rules", description = "Explains the rules, or one of them.")
@SuppressWarnings("NullAway.Init")
final class RulesCommand implements Callable<Integer> {
  @ParentCommand RootCommand root;

  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "A rule's name, such as duplicate-entry.")
  @Nullable String name;

  @Override
  public Integer call() {
    Console console = root.console;
    if (name == null) {
      console.out().print(Manual.of(Rules.ALL));
      return RootCommand.CLEAN;
    }
    int index = Rules.names().indexOf(name);
    if (index < 0) {
      console.complain(noSuchRule(name));
      return RootCommand.COULD_NOT_RUN;
    }
    console.out().print(Manual.of(Rules.ALL.get(index).about()));
    return RootCommand.CLEAN;
  }

  static String noSuchRule(String name) {
    List<String> near = Spelling.nearest(name, Rules.names());
    return "\""
        + name
        + "\" is not a known rule."
        + (near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?");
  }
}
