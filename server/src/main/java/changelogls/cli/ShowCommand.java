package changelogls.cli;

import changelogls.assist.Refusal;
import changelogls.assist.release.ReleaseNotes;
import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.files.OneInput;
import changelogls.cli.report.ReleaseJson;
import changelogls.cli.terminal.Console;
import changelogls.config.ChangelogNames;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.ReleaseGuide;
import java.io.File;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Prints one release's notes.")
final class ShowCommand extends Subcommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "VERSION",
      description = "A version, or \"unreleased\". Default: the newest release.")
  @Nullable String version;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "A file, a folder to search, or - for standard input.")
  @Nullable String path;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  DataFormat format = DataFormat.TEXT;

  @Override
  public Integer call() {
    Console console = console();
    boolean onlyPath = path == null && version != null && isPath(version);
    String wanted = onlyPath ? null : version;
    InputFiles inputs =
        new InputFiles(
            List.of(Objects.requireNonNullElse(onlyPath ? version : path, ".")), console);
    Map<InputFile, String> notes = new LinkedHashMap<>();
    for (InputFile input : inputs.list()) {
      try {
        Changelog changelog = Changelog.parse(input.read(console));
        if (input.named() && ReleaseGuide.of(changelog) == ReleaseGuide.POINTER) {
          inputs.fail(OneInput.notAChangelog(input, ReleaseGuide.POINTER));
        }
        Release found = ReleaseNotes.find(changelog, wanted, input.file());
        if (found != null) {
          String text = ReleaseNotes.of(changelog, found);
          notes.put(
              input,
              format == DataFormat.JSON
                  ? new ReleaseJson(changelog, found).with(text) + "\n"
                  : text);
        }
      } catch (Refusal refusal) {
        return refuse(input.name() + ": " + refusal.getMessage());
      } catch (IOException e) {
        inputs.fail(input, e);
      }
    }
    if (notes.isEmpty() && !inputs.list().isEmpty() && !inputs.failed()) {
      console.complain("found no release" + (wanted == null ? "" : " " + wanted));
    }
    InputFile input = inputs.failed() ? null : OneInput.among(List.copyOf(notes.keySet()), console);
    if (input == null) {
      return COULD_NOT_RUN;
    }
    console.out().print(console.verbatim(Objects.requireNonNull(notes.get(input))));
    return CLEAN;
  }

  /** A folder may be named for a version, so a name that reads as one is one. */
  private boolean isPath(String argument) {
    File file = new File(argument);
    File resolved = file.isAbsolute() ? file : new File(console().folder().toFile(), argument);
    return argument.equals(InputFiles.STANDARD_INPUT)
        || ChangelogNames.isMarkdown(argument)
        || (resolved.exists() && !argument.matches("(?i)v?\\d[^/]*|unreleased"));
  }
}
