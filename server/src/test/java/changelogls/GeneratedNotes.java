package changelogls;

import changelogls.maps.MapNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/** A Kubernetes release-notes folder of any size: a draft, its JSON and a map for each note. */
public final class GeneratedNotes {
  private GeneratedNotes() {}

  /** Returns the draft. */
  public static Path writeTo(Path root, int notes, boolean withMaps) throws IOException {
    Path folder = root.resolve("release-notes");
    Path maps = Files.createDirectories(folder.resolve(MapNames.MAPS));
    StringBuilder draft = new StringBuilder("## Changes by Kind\n\n### Feature\n\n");
    StringJoiner json = new StringJoiner(",\n", "{\n", "\n}\n");
    int number = 0;
    for (String line : GeneratedChangelogs.of(1, 1, notes).lines().toList()) {
      if (line.startsWith("- ")) {
        number++;
        // A word written twice would be a finding.
        String text =
            line.substring(2, line.indexOf(" ([")).replaceAll("( \\S+)\\1+(?=[ .])", "$1");
        String markdown =
            Sample.expand("%s ({pr %d}, {by ada}) [SIG Node]".formatted(text, number));
        draft.append("- ").append(markdown).append('\n');
        json.add(
            """
            "%d": {"text": "%s", "markdown": "%s", "author": "ada", "pr_number": %d,
              "kinds": ["feature"], "sigs": ["node"]}"""
                .formatted(number, text, markdown, number));
        if (withMaps) {
          Files.writeString(
              maps.resolve(MapNames.fileNameFor(number)),
              "pr: %d\nreleasenote:\n  text: %s\n".formatted(number, text));
        }
      }
    }
    Files.writeString(folder.resolve(MapNames.JSON), json.toString());
    return Files.writeString(folder.resolve(MapNames.DRAFT), draft);
  }
}
