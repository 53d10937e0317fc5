package changelogls.cli.files;

import changelogls.cli.terminal.Console;
import changelogls.model.Changelog;
import changelogls.model.ReleaseGuide;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the changelog for a command that works on one. */
public final class OneInput {
  private static final int MAX_NAMED = 5;

  private OneInput() {}

  /**
   * The one nearest to the top folder, passing over release guides that were not named. If there
   * are several, or only guides, it says so and returns null.
   */
  public static @Nullable InputFile among(List<InputFile> inputs, Console console) {
    List<InputFile> remaining = new ArrayList<>(inputs);
    List<String> passedOver = new ArrayList<>();
    while (!remaining.isEmpty()) {
      List<InputFile> changelogs = new ArrayList<>();
      for (InputFile input : nearest(remaining)) {
        remaining.removeIf(other -> other.name().equals(input.name()));
        ReleaseGuide guide = input.named() ? null : guideIn(input, console);
        if (guide == null) {
          changelogs.add(input);
        } else {
          passedOver.add(notAChangelog(input, guide));
        }
      }
      if (!changelogs.isEmpty()) {
        return theOnly(changelogs, console);
      }
    }
    passedOver.forEach(console::complain);
    return null;
  }

  public static String notAChangelog(InputFile input, ReleaseGuide guide) {
    return input.name() + ": this file is not a changelog; it " + guide.description();
  }

  private static @Nullable ReleaseGuide guideIn(InputFile input, Console console) {
    try {
      return ReleaseGuide.of(Changelog.parse(input.read(console)));
    } catch (IOException e) {
      // The command reads it again, and reports why that fails.
      return null;
    }
  }

  private static List<InputFile> nearest(List<InputFile> inputs) {
    int top = inputs.stream().mapToInt(OneInput::depth).min().orElse(0);
    return inputs.stream().filter(input -> depth(input) == top).toList();
  }

  private static @Nullable InputFile theOnly(List<InputFile> nearest, Console console) {
    if (nearest.size() > 1) {
      String names =
          nearest.stream().limit(MAX_NAMED).map(InputFile::name).collect(Collectors.joining(", "));
      console.complain(
          "name one changelog of these: " + names + (nearest.size() > MAX_NAMED ? ", …" : ""));
    }
    return nearest.size() == 1 ? nearest.get(0) : null;
  }

  private static int depth(InputFile input) {
    Path file = input.file();
    return file == null ? 0 : file.getNameCount();
  }
}
