package changelogls.cli;

import changelogls.assist.maps.DraftEntry;
import changelogls.assist.maps.FileChange;
import changelogls.assist.maps.SavedNotes;
import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.files.OneInput;
import changelogls.cli.files.SafeWriter;
import changelogls.cli.report.RelativeNames;
import changelogls.cli.report.Tally;
import changelogls.cli.report.UnifiedDiff;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.Palette;
import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.facts.draft.DraftReader;
import changelogls.lint.Context;
import changelogls.lint.rules.kubernetes.NoteDifference.Edited;
import changelogls.maps.MapKey;
import changelogls.maps.MapNames;
import changelogls.maps.YamlNode;
import changelogls.model.Changelog;
import changelogls.workspace.DraftHistory;
import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "save-notes",
    description = "Saves the edits in a Kubernetes draft to its maps and its JSON.",
    footer =
        "%nThe exit code is 0 on success, 1 if some notes were not saved, and 2 if the command could not run.")
final class SaveNotesCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A release-notes-draft.md, or a folder that holds one. Default: this folder.")
  String path = ".";

  @Option(
      names = "--diff",
      description = "Prints the changes as a unified diff, and changes nothing.")
  boolean diff;

  @Option(
      names = "--overwrite",
      description = "Saves a note even if its map or the JSON may have a newer edit.")
  boolean overwrite;

  @Override
  public Integer call() {
    Console console = console();
    InputFiles inputs = new InputFiles(List.of(path), console);
    List<InputFile> drafts =
        inputs.list().stream()
            .filter(input -> input.file() != null && Draft.mayBeBeside(input.file()))
            .toList();
    if (drafts.isEmpty() && !inputs.failed()) {
      inputs.fail(path + ": this command needs a " + MapNames.DRAFT);
    }
    InputFile input = inputs.failed() ? null : OneInput.among(drafts, console);
    try {
      return input == null ? COULD_NOT_RUN : save(input);
    } catch (IOException e) {
      return refuse(String.valueOf(e.getMessage()));
    }
  }

  private int save(InputFile input) throws IOException {
    Path file = Objects.requireNonNull(input.file());
    Changelog changelog;
    Draft draft;
    Path reading = file;
    try {
      changelog = Changelog.parse(input.read(console()));
      reading = file.resolveSibling(MapNames.JSON);
      draft = new DraftReader(Map::of).read(Objects.requireNonNull(file.getParent()), () -> {});
    } catch (IOException e) {
      throw failure(reading, e);
    }
    if (!changelog.conflicts().isEmpty()) {
      throw new IOException(input.name() + ": not saved, because it has conflict markers");
    }
    Context context = input.project().with(Facts.ofDraft(draft)).contextFor(changelog);
    DraftHistory history = new DraftHistory(file, context, context.settings().git());
    SavedNotes result = SavedNotes.of(changelog, context, history::newerSideOf, overwrite);
    for (FileChange change : result.changes()) {
      carryOut(change, input);
    }
    tell(result, draft);
    return result.heldBack().isEmpty() ? CLEAN : FINDINGS;
  }

  private void carryOut(FileChange change, InputFile draft) throws IOException {
    Console console = console();
    boolean isNew = change.operation() == FileChange.Operation.CREATE;
    try {
      if (diff) {
        InputFile changed =
            new InputFile(change.path().toString(), change.path(), draft.project(), false);
        String name = RelativeNames.inFolder(changed, console.folder());
        List<String> lines =
            isNew
                ? UnifiedDiff.ofNewFile(name, change.after())
                : UnifiedDiff.of(name, change.before(), change.edits());
        console.printDiff(lines, Palette.When.AUTO);
      } else if (isNew) {
        SafeWriter.create(change.path(), change.after());
      } else {
        SafeWriter.replace(change.path(), change.before(), change.after());
      }
    } catch (IOException e) {
      throw failure(change.path(), e);
    }
  }

  /** Every text that a map loses is shown, so that none is replaced unseen. */
  private void tell(SavedNotes result, Draft draft) {
    for (DraftEntry entry : result.saved()) {
      YamlNode old = draft.maps().value(entry.number(), MapKey.TEXT);
      boolean replaced = !diff && entry.difference().textEdited() != Edited.NOWHERE;
      say(
          (diff ? "Would save #" : "Saved #")
              + entry.number()
              + (old != null && replaced
                  ? ". Its map had: " + old.value().strip().replace('\n', ' ')
                  : "."));
    }
    for (SavedNotes.HeldBack held : result.heldBack()) {
      console().complain("#" + held.entry().number() + " is not saved, because " + held.reason());
    }
    boolean overwritable = result.heldBack().stream().anyMatch(SavedNotes.HeldBack::overwritable);
    say(
        (diff ? "Would save " : "Saved ")
            + Tally.count(result.saved().size(), "note")
            + " to "
            + Tally.count(result.changes().size(), "file")
            + "."
            + (overwritable
                ? " `changelog-ls check` shows the other differences; --overwrite saves them anyway."
                : ""));
  }

  /** On stderr if stdout carries a diff. */
  private void say(String message) {
    if (diff) {
      console().tell(message);
    } else {
      console().say(message);
    }
  }

  private static IOException failure(Path file, IOException cause) {
    return new IOException(file + ": " + TextFiles.reason(cause), cause);
  }
}
