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
  public static @Nullable Input among(List<Input> inputs, Console console) {
    List<Input> remaining = new ArrayList<>(inputs);
    List<String> passedOver = new ArrayList<>();
    while (!remaining.isEmpty()) {
      List<Input> changelogs = new ArrayList<>();
      for (Input input : nearest(remaining)) {
        remaining.remove(input);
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

  public static String notAChangelog(Input input, ReleaseGuide guide) {
    return input.name() + ": this file is not a changelog; it " + guide.description();
  }

  private static @Nullable ReleaseGuide guideIn(Input input, Console console) {
    try {
      return ReleaseGuide.of(Changelog.parse(input.read(console)));
    } catch (IOException e) {
      // The command reads it again, and reports why that fails.
      return null;
    }
  }

  private static List<Input> nearest(List<Input> inputs) {
    int top = inputs.stream().mapToInt(OneInput::depth).min().orElse(0);
    return inputs.stream().filter(input -> depth(input) == top).toList();
  }

  private static @Nullable Input theOnly(List<Input> nearest, Console console) {
    if (nearest.size() > 1) {
      String names =
          nearest.stream().limit(MAX_NAMED).map(Input::name).collect(Collectors.joining(", "));
      console.complain(
          "name one changelog of these: " + names + (nearest.size() > MAX_NAMED ? ", …" : ""));
    }
    return nearest.size() == 1 ? nearest.get(0) : null;
  }

  private static int depth(Input input) {
    Path file = input.file();
    return file == null ? 0 : file.getNameCount();
  }
}
