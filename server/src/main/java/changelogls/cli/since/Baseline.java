package changelogls.cli.since;

import changelogls.cli.files.FactLookup;
import changelogls.cli.files.InputFile;
import changelogls.facts.git.worktree.ForkPoint;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The findings that one repository had before a change, by today's settings. */
final class Baseline {
  private final ForkPoint fork;
  private final InputFile first;
  private final FactLookup facts;
  private @Nullable List<FindingIdentity> departed;

  /**
   * @param first the input whose settings are used for files that are deleted or were not named
   */
  Baseline(ForkPoint fork, InputFile first, FactLookup facts) {
    this.facts = facts;
    this.fork = fork;
    this.first = first;
  }

  /** The findings of a file's present text that the change has introduced. */
  List<Finding> newIn(InputFile input, String text, CheckedFile report) throws IOException {
    if (report.findings().isEmpty()) {
      return List.of();
    }
    String before = fork.textOf(Objects.requireNonNull(input.file()));
    if (before.equals(text)) {
      return List.of();
    }
    List<FindingIdentity> added =
        FindingPairs.without(identitiesIn(report), identitiesIn(input.check(before, facts)));
    if (!added.isEmpty()) {
      added = FindingPairs.without(added, departed());
    }
    return added.stream().map(FindingIdentity::finding).toList();
  }

  /**
   * The findings that are gone from their old files. They may have moved to another file, when a
   * changelog was renamed or its old releases were archived.
   */
  private synchronized List<FindingIdentity> departed() throws IOException {
    if (departed == null) {
      List<FindingIdentity> all = new ArrayList<>();
      for (Path file : fork.changedFiles(this::mayHaveBeenChangelog)) {
        InputFile other = new InputFile(file.toString(), file, first.project(), false);
        List<FindingIdentity> before = identitiesIn(other.check(fork.textOf(file), facts));
        if (!before.isEmpty()) {
          all.addAll(
              FindingPairs.without(before, identitiesIn(other.check(presentText(file), facts))));
        }
      }
      departed = all;
    }
    return departed;
  }

  private boolean mayHaveBeenChangelog(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return first.project().settings().isChangelog(file)
        || ((name.endsWith(".md") || name.startsWith("change")) && !Files.exists(file));
  }

  /** Empty for a file that is gone or cannot be read. */
  private static String presentText(Path file) {
    try {
      return Files.isRegularFile(file) ? TextFiles.read(file) : "";
    } catch (IOException e) {
      return "";
    }
  }

  private static List<FindingIdentity> identitiesIn(CheckedFile report) {
    return FindingIdentity.of(report, report.findings());
  }
}
