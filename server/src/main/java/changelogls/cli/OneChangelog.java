package changelogls.cli;

import changelogls.assist.OpenChangelog;
import changelogls.assist.Refusal;
import changelogls.cli.files.FactLookup;
import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.files.OneInput;
import changelogls.cli.files.SafeWriter;
import changelogls.cli.terminal.Console;
import changelogls.facts.Facts;
import changelogls.facts.git.GitSource.Purpose;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Edits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changelog that a command such as {@code add} reads, and may change. */
final class OneChangelog {
  interface Task {
    void on(OneChangelog target) throws IOException, Refusal;
  }

  private final Console console;
  private final InputFiles inputs;
  private final InputFile input;
  private final String source;
  private @Nullable Changelog changelog;

  private OneChangelog(Console console, InputFiles inputs, InputFile input) throws IOException {
    this.console = console;
    this.inputs = inputs;
    this.input = input;
    this.source = input.read(console);
  }

  /** Does the work on the changelog that a path stands for, and returns the exit code. */
  static int at(String path, Console console, Task work) {
    InputFiles inputs = new InputFiles(List.of(path), console);
    InputFile input = inputs.failed() ? null : OneInput.among(inputs.list(), console);
    if (input == null) {
      return Subcommand.COULD_NOT_RUN;
    }
    try {
      work.on(new OneChangelog(console, inputs, input));
    } catch (Refusal refusal) {
      inputs.fail(input.name() + ": " + refusal.getMessage());
    } catch (IOException e) {
      inputs.fail(input, e);
    }
    return inputs.failed() ? Subcommand.COULD_NOT_RUN : Subcommand.CLEAN;
  }

  Changelog changelog() {
    if (changelog == null) {
      changelog = Changelog.parse(source);
    }
    return changelog;
  }

  OpenChangelog with(Facts facts) {
    return OpenChangelog.alone(
        changelog(), input.project().settings(), input.project().sigs(), facts);
  }

  /** With its history, if it lies in a repository. */
  OpenChangelog withFacts(FactOptions sources) throws IOException {
    FactLookup lookup = sources.lookup(console, Purpose.PROPOSING);
    lookup.prepare(input.file(), input.project().settings());
    Facts facts = lookup.of(input.file(), changelog(), input.project().settings());
    lookup.tellFailures(inputs);
    return with(facts);
  }

  /** Writes the changed file, or prints the changed text if it came from standard input. */
  void write(List<Edit> edits) throws IOException, Refusal {
    if (inputs.failed()) {
      throw new Refusal("nothing was changed");
    }
    Path file = input.file();
    if (file == null) {
      console.out().print(console.verbatim(Edits.apply(source, edits)));
    } else if (!edits.isEmpty()) {
      SafeWriter.replace(file, source, Edits.apply(source, edits));
    }
  }

  /** Says what was done to the file, unless stdout is taken by its text. */
  void report(String message) {
    if (input.file() != null) {
      console.say(input.name() + ": " + message);
    }
  }
}
