package changelogls.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "rules", hidden = true)
final class RulesCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    return RootCommand.COULD_NOT_RUN;
  }
}
