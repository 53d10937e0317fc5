package changelogls;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A Kubernetes release's notes, as the generator leaves them: #1 has a map, #2 and #3 have none.
 */
public final class NotesFolder {
  public static final String DRAFT_NAME = "release-notes/release-notes-draft.md";
  public static final String JSON_NAME = "release-notes/release-notes-draft.json";

  public static final String DRAFT =
      """
      ## Changes by Kind

      ### Feature

      - Promoted the cache to Beta. (#1, @ada) [SIG Node]
      - Added a limit for queues. (#2, @bo) [SIG Apps]

      ### Bug or Regression

      - Fixed a leak in the proxy. (#3, @cy) [SIG Network]
      """;

  public static final String JSON =
      """
      {
        "1": {
          "text": "Promoted the cache to Beta.",
          "markdown": "Promoted the cache to Beta. (#1, @ada) [SIG Node]",
          "author": "ada",
          "pr_number": 1,
          "kinds": [
            "feature"
          ],
          "sigs": [
            "node"
          ],
          "is_mapped": true
        },
        "2": {
          "text": "added a limit for queues.",
          "markdown": "Added a limit for queues. (#2, @bo) [SIG Apps]",
          "author": "bo",
          "pr_number": 2,
          "kinds": [
            "feature"
          ],
          "sigs": [
            "apps"
          ]
        },
        "3": {
          "text": "Fixed a leak in the proxy.",
          "markdown": "Fixed a leak in the proxy. (#3, @cy) [SIG Network]",
          "author": "cy",
          "pr_number": 3,
          "kinds": [
            "bug"
          ],
          "sigs": [
            "network"
          ]
        }
      }""";

  public static final String MAP =
      """
      # Agreed with SIG Node.
      pr: 1
      releasenote:
        text: Promoted the cache
          to Beta.
      pr_body: ""
      """;

  private NotesFolder() {}

  public static String mapName(int number) {
    return "release-notes/maps/pr-" + number + "-map.yaml";
  }

  public static void writeTo(Path root) throws IOException {
    Files.createDirectories(root.resolve(mapName(1)).getParent());
    Files.writeString(root.resolve(DRAFT_NAME), DRAFT);
    Files.writeString(root.resolve(JSON_NAME), JSON);
    Files.writeString(root.resolve(mapName(1)), MAP);
  }
}
