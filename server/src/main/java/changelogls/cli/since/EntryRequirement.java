package changelogls.cli.since;

import changelogls.assist.release.NewNotes;
import changelogls.cli.files.InputFile;
import changelogls.cli.terminal.Console;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.worktree.ForkPoint;
import changelogls.facts.git.worktree.OwnChanges;
import changelogls.model.Changelog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** {@code --require-entry}: whether a change has an entry, or says that it needs none. */
public final class EntryRequirement {
  public static final String NOT_MET =
      "This change adds no changelog entry. Add one, for example with `changelog-ls add`. If it"
          + " needs none, put [skip changelog] in a commit message.";

  private static final Pattern OPT_OUT =
      Pattern.compile("(?im)\\[(?:skip|no)[ -]changelog]|^changelog: *(?:skip|none)\\s*$");

  private EntryRequirement() {}

  /** One entry in any of the changelogs is enough. All of them must lie in repositories. */
  public static boolean isMet(String ref, List<InputFile> inputs, Console console)
      throws IOException {
    Map<Path, ForkPoint> forks = new HashMap<>();
    Git here = Git.containing(console.folder()).orElse(null);
    // A project that uses fragments may have no changelog yet.
    if (inputs.isEmpty() && here != null) {
      return isExcused(here, ForkPoint.of(here, ref));
    }
    for (InputFile input : inputs) {
      Path file = Objects.requireNonNull(input.file());
      Git git = Git.containing(file).orElseThrow();
      ForkPoint fork = forks.get(git.root());
      if (fork == null) {
        fork = ForkPoint.of(git, ref, console.folder());
        forks.put(git.root(), fork);
        if (isExcused(git, fork)) {
          return true;
        }
      }
      String before = fork.textOf(file);
      String now = input.read(console);
      if (!before.equals(now) && NewNotes.existIn(Changelog.parse(now), Changelog.parse(before))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isExcused(Git git, ForkPoint fork) throws IOException {
    OwnChanges changes = new OwnChanges(git, fork);
    return OPT_OUT.matcher(changes.messages()).find() || changes.addsFragment();
  }
}
