package changelogls.lsp;

import changelogls.GeneratedChangelogs;
import changelogls.GeneratedNotes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The part of the {@link Benchmark} that needs more than one file: merges, maps and histories. */
final class TaskBenchmark {
  private static final String NAME = "CHANGELOG.md";
  private static final int RUNS = 7;
  private static final int MILLIS_TO_LOAD_FACTS = 4000;

  private TaskBenchmark() {}

  /** Both sides of the merge add an entry at the same place, which git alone cannot merge. */
  static Map<String, Double> changes(Path folder) {
    String base = "# Unreleased\n\n- Added a pool.\n\n" + GeneratedChangelogs.of(1, 20, 100);
    write(folder.resolve("base"), base);
    write(folder.resolve("theirs"), base.replace("pool.\n", "pool.\n- Added a queue.\n"));
    String ours = base.replace("pool.\n", "pool.\n- Fixed a leak.\n");
    Map<String, Double> rows = new LinkedHashMap<>();
    rows.put("`check`", onFreshCopy(folder, ours, "check", NAME));
    rows.put("`merge`", onFreshCopy(folder, ours, "merge", "base", NAME, "theirs"));
    rows.put("`add`", onFreshCopy(folder, ours, "add", "Added a search.", NAME));
    return rows;
  }

  static Map<String, Double> maps(Path folder) throws Exception {
    Path all = folder.resolve("all");
    for (int release = 0; release < 10; release++) {
      GeneratedNotes.writeTo(all.resolve("release-1." + release), 400, true);
    }
    Path mapped = folder.resolve("mapped");
    Path plain = folder.resolve("plain");
    Map<String, Double> rows = new LinkedHashMap<>();
    rows.put("`check` of 10 drafts with 4,000 maps", timed(all, "check"));
    rows.put(
        "Edit in a draft of 400 notes without maps",
        edit(plain, GeneratedNotes.writeTo(plain, 400, false)));
    rows.put("The same with 400 maps", edit(mapped, GeneratedNotes.writeTo(mapped, 400, true)));
    return rows;
  }

  /** Uses the clone's CHANGELOG.md, and changes nothing in the clone. */
  static Map<String, Double> history(Path clone, Path emptyFolder) throws Exception {
    Path copy = Files.copy(clone.resolve(NAME), emptyFolder.resolve(NAME));
    Map<String, Double> rows = new LinkedHashMap<>();
    rows.put("`check` without the history", timed(emptyFolder, "check", NAME));
    rows.put("`check` with it", timed(clone, "check", NAME));
    rows.put("`missing`", timed(clone, "missing", NAME));
    rows.put("Edit without the history", edit(emptyFolder, copy));
    rows.put("Edit with it", edit(clone, clone.resolve(NAME)));
    return rows;
  }

  private static double edit(Path root, Path file) throws Exception {
    try (TimedSession session = new TimedSession(Stopwatch.SERVER, root, file)) {
      Thread.sleep(MILLIS_TO_LOAD_FACTS);
      return Stopwatch.percentile(session.edits(Benchmark.EDITS), 50);
    }
  }

  private static double timed(Path folder, String... arguments) {
    return Stopwatch.median(RUNS, () -> Stopwatch.command(folder, arguments));
  }

  private static double onFreshCopy(Path folder, String changelog, String... arguments) {
    return Stopwatch.median(
        RUNS,
        () -> {
          write(folder.resolve(NAME), changelog);
          return Stopwatch.command(folder, arguments);
        });
  }

  private static void write(Path file, String text) {
    try {
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
