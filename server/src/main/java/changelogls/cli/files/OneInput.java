package changelogls.cli.files;

import changelogls.cli.terminal.Console;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the changelog for a command that works on one. */
public final class OneInput {
  private static final int MAX_NAMED = 5;

  private OneInput() {}

  /** The one nearest to the top folder. If there are several, it says so and returns null. */
  public static @Nullable Input among(List<Input> inputs, Console console) {
    int top = inputs.stream().mapToInt(OneInput::depth).min().orElse(0);
    List<Input> nearest = inputs.stream().filter(input -> depth(input) == top).toList();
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
