package changelogls.cli.files;

import changelogls.cli.terminal.Console;
import changelogls.lint.CheckedFile;
import changelogls.lint.Report;
import changelogls.maps.MapNames;
import changelogls.model.Changelog;
import changelogls.workspace.TextFiles;
import changelogls.workspace.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A changelog or a release-notes map that a command works on.
 *
 * @param name as it is shown
 * @param file absolute; null for standard input
 * @param named whether the user asked for this very file, and not for a folder or for whatever is a
 *     changelog
 */
public record InputFile(String name, @Nullable Path file, Project project, boolean named) {
  public String read(Console console) throws IOException {
    return file == null ? TextFiles.read(console.in()) : TextFiles.read(file);
  }

  /** The one place where text, this input's own or an earlier state of it, becomes a report. */
  public CheckedFile check(String text, FactLookup facts) throws IOException {
    Path notes = file == null ? null : MapNames.notesFolderOf(file);
    if (file != null && notes != null) {
      return project.with(facts.ofMapsIn(notes)).checkMap(String.valueOf(file.getFileName()), text);
    }
    facts.prepare(file, project.settings());
    Changelog changelog = Changelog.parse(text);
    Project own = file == null ? project : project.forFile(String.valueOf(file.getFileName()));
    Report report = own.with(facts.of(file, changelog, project.settings())).check(changelog);
    return named ? report.evenIfAGuide() : report;
  }
}
