package changelogls.cli;

import changelogls.cli.files.InputFiles;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.Palette;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that {@code check} and {@code fix} share. */
final class FileOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "A file, a folder to search, or - for standard input. Default: this folder.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--only-changelogs",
      description = "Skips a file that you name if it is not a changelog.")
  boolean onlyChangelogs;

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      description = "auto (default: on a terminal, unless NO_COLOR is set), always or never.")
  Palette.When color = Palette.When.AUTO;

  @Mixin FactOptions sources = new FactOptions();

  InputFiles inputs(Console console) {
    return InputFiles.toCheck(paths, onlyChangelogs, console);
  }
}
