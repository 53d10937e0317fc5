package changelogls.cli;

import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.files.SafeWriter;
import changelogls.cli.terminal.Console;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.worktree.GitMerge;
import changelogls.model.Changelog;
import changelogls.model.ReleaseGuide;
import changelogls.text.Lines;
import changelogls.workspace.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** {@code merge --install}: tells git to merge a repository's changelogs with this program. */
final class MergeDriverSetup {
  private MergeDriverSetup() {}

  static int install(Git git, Console console) throws IOException {
    GitMerge merging = new GitMerge(git);
    InputFiles inputs = new InputFiles(List.of(git.root().toString()), console);
    if (inputs.failed() || inputs.list().isEmpty()) {
      return Subcommand.COULD_NOT_RUN;
    }
    List<String> lines = new ArrayList<>();
    for (InputFile input : inputs.list()) {
      Path file = Objects.requireNonNull(input.file());
      boolean own =
          Git.containing(file).filter(found -> found.root().equals(git.root())).isPresent();
      if (own
          && !merging.hasDriver(file)
          && ReleaseGuide.of(Changelog.parse(input.read(console))) == null) {
        lines.add(merging.attributeFor(file));
      }
    }
    if (!lines.isEmpty()) {
      append(git.root().resolve(".gitattributes"), lines);
      lines.forEach(
          line -> console.out().println(console.verbatim("Added to .gitattributes: " + line)));
    }
    if (merging.configure(command())) {
      console
          .out()
          .println(
              "Set the driver up in this clone's git configuration. Each clone needs that once.");
    } else if (lines.isEmpty()) {
      console.out().println("The driver is already set up.");
    }
    return Subcommand.CLEAN;
  }

  private static void append(Path attributes, List<String> lines) throws IOException {
    if (!Files.exists(attributes)) {
      Files.createFile(attributes);
    }
    String old = TextFiles.read(attributes);
    String lineBreak = Lines.breakOf(old);
    String start = old.isEmpty() || old.endsWith("\n") ? old : old + lineBreak;
    SafeWriter.replace(attributes, old, start + String.join(lineBreak, lines) + lineBreak);
  }

  /**
   * Names this copy by its path, since the PATH of an editor's git may lack it. If the copy is gone
   * or cannot start, git's own merge takes over: git would otherwise keep only our side.
   */
  private static String command() {
    Path launcher =
        Path.of(System.getProperty("java.class.path"))
            .toAbsolutePath()
            .resolveSibling("../bin/changelog-ls")
            .normalize();
    String quoted =
        launcher
            .toString()
            .replace(File.separatorChar, '/')
            .replace("'", "'\\''")
            .replace("%", "%%");
    return "before=$(git hash-object %A); '"
        + quoted
        + "' merge %O %A %B %P || { [ \"$before\" = \"$(git hash-object %A)\" ] && git merge-file -L ours -L base -L theirs %A %O %B; }";
  }
}
