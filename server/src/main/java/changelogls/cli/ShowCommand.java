package changelogls.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "show", hidden = true)
final class ShowCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    return RootCommand.COULD_NOT_RUN;
  }
}
