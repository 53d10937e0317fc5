package changelogls.cli.since;

import changelogls.cli.files.FactLookup;
import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.worktree.ForkPoint;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** {@code --since}: gives each input the baseline of its repository. */
public final class Since {
  private final List<InputFile> comparable = new ArrayList<>();
  private final Map<Path, Baseline> byFile = new HashMap<>();

  /**
   * An input that cannot be compared counts as failed. A bad ref is reported once for each
   * repository.
   */
  public Since(String ref, Path folder, InputFiles inputs, FactLookup facts) {
    Map<Path, Optional<Baseline>> byRoot = new HashMap<>();
    for (InputFile input : inputs.withMaps()) {
      Path file = input.file();
      Git git = file == null ? null : Git.containing(file).orElse(null);
      if (file != null && !Files.exists(file)) {
        inputs.fail(input, new NoSuchFileException(input.name()));
      } else if (git == null) {
        inputs.fail(input.name() + ": --since needs git, and a file in a git repository");
      } else {
        byRoot
            .computeIfAbsent(git.root(), root -> open(git, ref, folder, input, inputs, facts))
            .ifPresent(
                baseline -> {
                  comparable.add(input);
                  byFile.put(file, baseline);
                });
      }
    }
  }

  public List<InputFile> comparable() {
    return comparable;
  }

  public List<Finding> newIn(InputFile input, String text, CheckedFile report) throws IOException {
    return Objects.requireNonNull(byFile.get(input.file())).newIn(input, text, report);
  }

  private static Optional<Baseline> open(
      Git git, String ref, Path folder, InputFile first, InputFiles inputs, FactLookup facts) {
    try {
      return Optional.of(new Baseline(ForkPoint.of(git, ref, folder), first, facts));
    } catch (Git.BadRefException e) {
      inputs.fail("--since: " + e.getMessage() + " In a shallow clone, fetch it first.");
    } catch (IOException e) {
      inputs.fail("--since: " + e.getMessage());
    }
    return Optional.empty();
  }
}
