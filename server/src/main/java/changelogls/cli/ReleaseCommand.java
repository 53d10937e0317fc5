package changelogls.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "release", hidden = true)
final class ReleaseCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    return RootCommand.COULD_NOT_RUN;
  }
}
