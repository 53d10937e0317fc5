package changelogls.cli;

import changelogls.cli.terminal.Console;
import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** A command such as {@code check}. Its {@link #call} returns the exit code. */
abstract class Subcommand implements Callable<Integer> {
  static final int CLEAN = 0;
  static final int FINDINGS = 1;
  static final int COULD_NOT_RUN = 2;

  @SuppressWarnings("NullAway.Init")
  @ParentCommand
  RootCommand root;

  final Console console() {
    return root.console;
  }

  /** Says why the command cannot run, and returns the exit code for that. */
  final int refuse(String reason) {
    console().complain(reason);
    return COULD_NOT_RUN;
  }
}
