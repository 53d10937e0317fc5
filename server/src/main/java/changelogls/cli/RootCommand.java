package changelogls.cli;

import changelogls.lsp.Server;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line and its subcommands. */
@Command(
    name = "changelog-ls",
    description = "Checks, fixes and serves changelog files.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      CheckCommand.class,
      FixCommand.class,
      ReleaseCommand.class,
      ShowCommand.class,
      RulesCommand.class,
      ServeCommand.class
    })
public final class RootCommand {
  static final int CLEAN = 0;
  static final int FINDINGS = 1;
  static final int COULD_NOT_RUN = 2;

  final Console console;

  private RootCommand(Console console) {
    this.console = console;
  }

  /** Returns the exit code. */
  public static int run(Console console, String... args) {
    CommandLine commandLine =
        new CommandLine(new RootCommand(console))
            .setOut(console.out())
            .setErr(console.err())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setExitCodeExceptionMapper(failure -> COULD_NOT_RUN);
    commandLine.getCommandSpec().version("changelog-ls " + Server.version());
    int code = commandLine.execute(args);
    console.out().flush();
    console.err().flush();
    return code;
  }
}
