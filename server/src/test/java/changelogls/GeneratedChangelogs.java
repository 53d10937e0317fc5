package changelogls;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Sound changelogs in the Kubernetes format, of any size. */
public final class GeneratedChangelogs {
  private static final List<String> WORDS =
      List.of(
          ("cache node pod volume leak race flag metric `gate` proxy scheduler quota token probe limit restart when with"
                  + " after before during the a of default timeout request controller status field update")
              .split(" "));
  private static final List<String> SIGS =
      List.of("Node", "Apps and Node", "API Machinery, Auth and Testing", "Storage", "CLI");

  private GeneratedChangelogs() {}

  /** A release of 100 entries has about 25 KB. */
  public static String of(long seed, int releases, int entriesEach) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    int number = releases * entriesEach;
    for (int release = releases; release > 0; release--) {
      text.append(
          "# v1.%d.%d\n\n## Changelog since v1.%d.%d\n\n## Changes by Kind\n"
              .formatted(seed, release, seed, release - 1));
      for (int entry = 0; entry < entriesEach; entry++) {
        int kind = entry * 4 / entriesEach;
        if (entry == 0 || kind != (entry - 1) * 4 / entriesEach) {
          text.append("\n### ")
              .append(
                  List.of("API Change", "Feature", "Failing Test", "Bug or Regression").get(kind))
              .append("\n\n");
        }
        String words =
            random
                .ints(10 + random.nextInt(20), 0, WORDS.size())
                .mapToObj(WORDS::get)
                .collect(Collectors.joining(" "));
        text.append(
            "- Fixed %s. ({pr %d}, {by dev%d}) [SIG %s]\n"
                .formatted(
                    words, number--, random.nextInt(300), SIGS.get(random.nextInt(SIGS.size()))));
      }
      text.append('\n');
    }
    return Sample.expand(text.toString());
  }
}
