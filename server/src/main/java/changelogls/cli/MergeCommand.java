package changelogls.cli;

import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.files.SafeWriter;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.InternalFaults;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.worktree.GitMerge;
import changelogls.merge.ChangelogMerge;
import changelogls.merge.StoppedMerge;
import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = {
      "Merges changelogs by entry, and keeps unreleased entries out of releases.",
      "Without arguments, it resolves the changelogs that a merge, rebase or cherry-pick has stopped on."
    })
final class MergeCommand extends Subcommand {
  @Parameters(
      arity = "0..4",
      paramLabel = "BASE OURS THEIRS [PATH]",
      hideParamSyntax = true,
      description =
          "The three versions of a file, as git passes them to a merge driver. The result replaces OURS.")
  List<String> files = List.of();

  @Option(
      names = "--install",
      description = "Makes git use this command for the repository's changelogs.")
  boolean install;

  @Override
  public Integer call() {
    Console console = console();
    if (!files.isEmpty() && (install || files.size() < 3 || files.size() > 4)) {
      return refuse("merge takes either BASE OURS THEIRS [PATH], or --install, or nothing");
    }
    try {
      if (!files.isEmpty()) {
        return mergeFiles(console) ? CLEAN : FINDINGS;
      }
      Git git =
          Git.containing(console.folder())
              .orElseThrow(() -> new IOException("merge needs git, and a git repository"));
      return install ? MergeDriverSetup.install(git, console) : resolveStopped(git, console);
    } catch (IOException e) {
      return refuse(
          e instanceof FileSystemException failure
              ? failure.getFile() + ": " + TextFiles.reason(e)
              : TextFiles.reason(e));
    }
  }

  private boolean mergeFiles(Console console) throws IOException {
    List<Path> paths = files.subList(0, 3).stream().map(console.folder()::resolve).toList();
    Path ours = paths.get(1);
    try {
      String ourText = TextFiles.read(ours);
      ChangelogMerge merge =
          ChangelogMerge.of(TextFiles.read(paths.get(0)), ourText, TextFiles.read(paths.get(2)));
      if (merge != null) {
        SafeWriter.replace(ours, ourText, merge.text());
        return merge.conflicts() == 0;
      }
    } catch (IOException | RuntimeException | VirtualMachineError e) {
      // A driver that gives up leaves only our side in the file, which looks like a finished merge.
      String why =
          e instanceof IOException failure ? TextFiles.reason(failure) : InternalFaults.describe(e);
      console.complain(
          files.get(files.size() == 4 ? 3 : 1) + " is left to git's own merge: " + why);
    }
    Git git = Git.in(console.folder()).orElseThrow(() -> new IOException("merge needs git"));
    return new GitMerge(git).mergeByLines(paths.get(0), ours, paths.get(2));
  }

  private static int resolveStopped(Git git, Console console) throws IOException {
    GitMerge merging = new GitMerge(git);
    Path folder = TextFiles.identity(console.folder());
    List<String> conflicted =
        merging.conflictedFiles().stream().map(file -> folder.relativize(file).toString()).toList();
    List<InputFile> changelogs =
        conflicted.isEmpty() ? List.of() : new InputFiles(conflicted, true, console).list();
    if (changelogs.isEmpty()) {
      console.tell("No changelog has a merge conflict.");
    }
    boolean resolved = true;
    for (InputFile input : changelogs) {
      String obstacle = resolve(Objects.requireNonNull(input.file()), merging);
      console
          .out()
          .println(
              console.verbatim(input.name() + ": " + (obstacle == null ? "resolved" : obstacle)));
      resolved &= obstacle == null;
    }
    return resolved ? CLEAN : FINDINGS;
  }

  /** Returns what is left for a person to do, or null. */
  private static @Nullable String resolve(Path file, GitMerge merging) throws IOException {
    StoppedMerge stopped = merging.versionsOf(file);
    if (stopped == null) {
      return "left alone, because one side deleted it";
    }
    String working = TextFiles.read(file);
    ChangelogMerge merge = stopped.mergeFor(working);
    if (merge == null) {
      return "left alone, because it cannot be merged by entry";
    }
    if (!merge.text().equals(working)) {
      if (stopped.isBeingResolved(working)) {
        return "left alone, because it was edited after git stopped. `git checkout --merge` on it discards those edits";
      }
      SafeWriter.replace(file, working, merge.text());
    }
    if (merge.conflicts() > 0) {
      return "both sides changed the same text, so "
          + (merge.conflicts() == 1 ? "1 conflict is" : merge.conflicts() + " conflicts are")
          + " left for you";
    }
    merging.markResolved(file);
    return null;
  }
}
