package changelogls.cli;

import changelogls.lint.Manual;
import changelogls.lint.rules.Rules;
import changelogls.prose.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "Explains the rules, or one of them.")
final class RulesCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "A rule's name, such as duplicate-entry.")
  @Nullable String name;

  @Override
  public Integer call() {

    if (name == null) {
      console().out().print(Manual.of(Rules.ALL));
      return CLEAN;
    }
    int index = Rules.names().indexOf(name);
    if (index < 0) {
      return refuse(noSuchRule(name));
    }
    console().out().print(Manual.of(Rules.ALL.get(index).about()));
    return CLEAN;
  }

  static String noSuchRule(String name) {
    List<String> near = Spelling.nearest(name, Rules.names());
    return "\""
        + name
        + "\" is not a known rule."
        + (near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?");
  }
}
