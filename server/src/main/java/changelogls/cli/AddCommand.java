package changelogls.cli;

import changelogls.assist.OpenChangelog;
import changelogls.assist.Refusal;
import changelogls.assist.release.NewEntry;
import changelogls.facts.Facts;
import changelogls.text.Edit;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "add",
    description = "Adds an entry to the pending release, in the file's style.",
    footer =
        "%nThe exit code is 0 if the entry was added or was already there, and 2 if the command could not run.")
@SuppressWarnings("NullAway.Init")
final class AddCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "TEXT",
      description = "The entry, without a bullet. It may have code, links and emphasis.")
  String text;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "A file, a folder with one changelog, or - for standard input.")
  String path = ".";

  @Option(
      names = "--section",
      paramLabel = "NAME",
      description =
          "The section, such as Fixed. By default it is guessed from the entry's first word.")
  @Nullable String section;

  @Option(names = "--pr", paramLabel = "N", description = "The number of its pull request.")
  @Nullable Integer number;

  @Option(names = "--author", paramLabel = "LOGIN", description = "Who made the change.")
  @Nullable String author;

  @Override
  public Integer call() {
    return OneChangelog.at(path, console(), this::add);
  }

  private void add(OneChangelog target) throws IOException, Refusal {
    if (number != null && (number < 1 || number > 999_999_999)) {
      throw new Refusal(number + " is not the number of a pull request");
    }
    // Where the file shows no link to copy, only git knows whether the forge writes #12 or !12.
    OpenChangelog opened =
        number != null && target.changelog().style().reference().isBare()
            ? target.withFacts(new FactOptions())
            : target.with(Facts.NONE);
    NewEntry entry = new NewEntry(opened, text, section, number == null ? 0 : number, author);
    List<Edit> edits = entry.edits();
    target.write(edits);
    target.report(
        edits.isEmpty()
            ? "the entry is there already"
            : "added the entry" + (entry.section().isEmpty() ? "" : " under " + entry.section()));
  }
}
