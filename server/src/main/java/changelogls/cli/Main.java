package changelogls.cli;

import changelogls.cli.startup.ClassArchive;
import changelogls.cli.terminal.Console;
import changelogls.workspace.WarmUp;

/** The program's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    WarmUp.start();
    // Editors wait for the server to start, and loading the argument parser would add a third.
    if (ServeCommand.isPlain(args)) {
      ServeCommand.serve();
      return;
    }
    int exitCode = RootCommand.run(Console.standard(), args);
    // A CI job has no later start that an archive could speed up.
    if (ClassArchive.isWanted() && System.getenv("CI") == null) {
      ClassArchive.renew();
    }
    System.exit(exitCode);
  }
}
