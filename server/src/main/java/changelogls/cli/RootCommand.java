package changelogls.cli;

import changelogls.cli.files.InputFiles;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.InternalFaults;
import changelogls.cli.terminal.OutputTarget;
import changelogls.lsp.Server;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line and its subcommands. */
@Command(
    name = "changelog-ls",
    description = "Checks and fixes changelogs, on the command line or in an editor.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
public final class RootCommand implements Callable<Integer> {

  /** Each class is named for its command. */
  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          CheckCommand.class,
          FixCommand.class,
          AddCommand.class,
          MissingCommand.class,
          MergeCommand.class,
          ReleaseCommand.class,
          ShowCommand.class,
          SaveNotesCommand.class,
          RulesCommand.class,
          ServeCommand.class,
          CompletionCommand.class);

  final Console console;

  private RootCommand(Console console) {
    this.console = console;
  }

  /** Returns the exit code. */
  public static int run(Console console, String... args) {
    int code;
    try {
      code = new RootCommand(console).execute(List.of(args));
    } catch (Exception | VirtualMachineError | LinkageError e) {
      code = fault(console, e);
    }
    console.err().flush();
    if (console.out().checkError()) {
      // A reader such as `head` closes its pipe when it has seen enough.
      if (console.outTo() != OutputTarget.PIPE) {
        console.complain("the output could not be written");
      }
      return Subcommand.COULD_NOT_RUN;
    }
    return InternalFaults.happened() ? Subcommand.COULD_NOT_RUN : code;
  }

  /** Without a subcommand. */
  @Override
  public Integer call() {
    parser("").usage(console.err());
    return Subcommand.COULD_NOT_RUN;
  }

  /** Building the parser takes longer than checking a usual file, so it is avoided. */
  private int execute(List<String> args) throws InterruptedException {
    String name = args.isEmpty() ? "" : args.get(0);
    if (name.equals("check") && hasNoOptions(args)) {
      CheckCommand check = new CheckCommand();
      check.root = this;
      check.files.paths = args.subList(1, args.size());
      return check.call();
    }
    if (name.equals("merge") && hasNoOptions(args)) {
      MergeCommand merge = new MergeCommand();
      merge.root = this;
      merge.files = args.subList(1, args.size());
      return merge.call();
    }
    return parser(name).execute(args.toArray(new String[0]));
  }

  private static boolean hasNoOptions(List<String> args) {
    for (String arg : args) {
      if (arg.startsWith("-") && !arg.equals(InputFiles.STANDARD_INPUT)) {
        return false;
      }
    }
    return true;
  }

  /** With only the subcommand of that name, or with all if none has it. */
  CommandLine parser(String name) {
    CommandLine parser = new CommandLine(this);
    parser.getCommandSpec().version("changelog-ls " + Server.version());
    List<Class<?>> chosen = SUBCOMMANDS;
    for (Class<?> command : SUBCOMMANDS) {
      if (command.getSimpleName().equalsIgnoreCase(name.replace("-", "") + "Command")) {
        chosen = List.of(command);
      }
    }
    for (Class<?> command : chosen) {
      parser.addSubcommand(command);
    }
    return parser
        .setOut(console.out())
        .setErr(console.err())
        .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((mistake, args) -> refuse(mistake))
        .setExecutionExceptionHandler((failure, command, parsed) -> fault(console, failure));
  }

  private int refuse(ParameterException mistake) {
    console.complain(String.valueOf(mistake.getMessage()));
    UnmatchedArgumentException.printSuggestions(mistake, console.err());
    console.tell("See `" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
    return Subcommand.COULD_NOT_RUN;
  }

  private static int fault(Console console, Throwable fault) {
    console.complain(InternalFaults.describe(fault));
    return Subcommand.COULD_NOT_RUN;
  }
}
