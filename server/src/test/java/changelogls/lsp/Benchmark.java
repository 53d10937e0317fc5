package changelogls.lsp;

import static changelogls.lsp.Stopwatch.SERVER;
import static changelogls.lsp.Stopwatch.median;
import static changelogls.lsp.Stopwatch.percentile;

import changelogls.GeneratedChangelogs;
import changelogls.config.Settings;
import changelogls.workspace.project.FolderSearch;
import changelogls.workspace.project.Projects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code server/scripts/benchmark FOLDER [FILE...] [CLONE...] [NAME=COMMAND...]} runs. It
 * prints Markdown tables.
 */
public final class Benchmark {
  static final int EDITS = 100;
  private static final int STARTS = 7;

  private record Input(String name, Path root, Path file) {}

  private final Path scratch;

  private Benchmark(Path scratch) {
    this.scratch = scratch;
  }

  public static void main(String[] args) throws Exception {
    if (args.length == 0) {
      System.err.println("usage: benchmark FOLDER [FILE...] [CLONE...] [NAME=COMMAND...]");
      System.exit(2);
    }
    Path folder = Path.of(args[0]).toAbsolutePath();
    Map<String, List<String>> servers = new LinkedHashMap<>(Map.of("changelog-ls", SERVER));
    List<Path> files = new ArrayList<>();
    for (String arg : List.of(args).subList(1, args.length)) {
      String[] peer = arg.split("=", 2);
      if (peer.length == 2) {
        servers.put(peer[0], List.of(peer[1].split(" ")));
      } else {
        files.add(Path.of(arg).toAbsolutePath());
      }
    }
    Path scratch = Files.createTempDirectory("changelog-ls-benchmark");
    try {
      new Benchmark(scratch).run(folder, files, servers);
    } finally {
      try (Stream<Path> all = Files.walk(scratch)) {
        all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
  }

  private void run(Path folder, List<Path> files, Map<String, List<String>> servers)
      throws Exception {
    Path largest =
        FolderSearch.of(folder, Integer.MAX_VALUE, new Projects(Settings.DEFAULTS))
            .changelogs()
            .stream()
            .max(Comparator.comparingLong(file -> file.toFile().length()))
            .orElseThrow();
    Input raced = alone(largest.getFileName().toString(), Files.readString(largest));
    List<Input> inputs =
        new ArrayList<>(
            List.of(
                alone("2 KB", GeneratedChangelogs.of(1, 2, 4)),
                new Input(raced.name + " in its folder", folder, largest)));
    List<Path> clones = new ArrayList<>();
    for (Path file : files) {
      if (Files.isDirectory(file)) {
        clones.add(file);
      } else {
        inputs.add(alone(file.getFileName().toString(), Files.readString(file)));
      }
    }
    inputs.add(alone("500 KB", GeneratedChangelogs.of(1, 20, 100)));
    inputs.add(alone("5 MB", GeneratedChangelogs.of(1, 200, 100)));
    inputs.add(alone("One release of 5,000", GeneratedChangelogs.of(1, 1, 5000)));
    Input many = alone("500 changelogs", GeneratedChangelogs.of(0, 8, 25));
    for (int i = 1; i < 500; i++) {
      Files.writeString(
          Files.createDirectory(many.root.resolve("package" + i)).resolve("CHANGELOG.md"),
          GeneratedChangelogs.of(i, 8, 25));
    }
    inputs.add(many);

    // A round that is thrown away warms this client up. Each server is started afresh.
    for (int i = 0; i < 5; i++) {
      race(SERVER, raced);
    }
    Map<String, Map<String, Double>> race = new LinkedHashMap<>();
    for (var server : servers.entrySet()) {
      race.put(server.getKey(), race(server.getValue(), raced));
    }
    print(raced.name, race);
    print("A 500 KB changelog", Map.of("ms", TaskBenchmark.changes(newFolder())));
    print("Maps", Map.of("ms", TaskBenchmark.maps(newFolder())));
    Map<String, Map<String, Double>> histories = new LinkedHashMap<>();
    for (Path clone : clones) {
      histories.put(clone.getFileName().toString(), TaskBenchmark.history(clone, newFolder()));
    }
    if (!histories.isEmpty()) {
      print("ms", histories);
    }
    Map<String, Map<String, Double>> wide = new LinkedHashMap<>();
    for (Input input : inputs) {
      wide.put(input.name, wide(input));
    }
    print("ms", wide);
  }

  private Path newFolder() throws IOException {
    return Files.createTempDirectory(scratch, "input");
  }

  private Input alone(String name, String text) throws Exception {
    Path root = newFolder();
    // marksman works only in a project. Line length is no fault in a changelog, and would slow
    // rumdl.
    new ProcessBuilder("git", "init", "-q").directory(root.toFile()).start().waitFor();
    Files.writeString(root.resolve(".rumdl.toml"), "[global]\ndisable = [\"MD013\"]\n");
    return new Input(name, root, Files.writeString(root.resolve("CHANGELOG.md"), text));
  }

  private static Map<String, Double> race(List<String> command, Input input) throws IOException {
    Map<String, Double> row = new LinkedHashMap<>();
    double[] starts = new double[STARTS];
    for (int i = 0; i < STARTS; i++) {
      try (TimedSession session = new TimedSession(command, input.root, input.file)) {
        starts[i] = session.startMillis;
        if (i == STARTS - 1) {
          double[] edits = session.edits(EDITS);
          row.put("Start to first diagnostics", percentile(starts, 50));
          row.put("Edit, median", percentile(edits, 50));
          row.put("Edit, 95th percentile", percentile(edits, 95));
          row.put("Peak memory (MB)", session.peakMegabytes());
        }
      }
    }
    return row;
  }

  private static Map<String, Double> wide(Input input) throws Exception {
    Map<String, Double> row = race(SERVER, input);
    try (TimedSession session = new TimedSession(SERVER, input.root, input.file)) {
      String text = session.text.toString();
      int entry = session.entries().get(session.entries().size() / 2);
      int line = session.text.lineAt(entry).start();
      int number = Math.max(entry, after(text, "#(?=\\d)", entry));
      int handle = Math.max(entry, after(text, "[ \\[]@(?=\\w)", entry));
      // For the index.
      Thread.sleep(4000);
      Map<String, DoubleSupplier> work = new LinkedHashMap<>();
      work.put("Opening a fence at the top", () -> session.insertAndRemove(0, "~~~\n", false)[0]);
      work.put("Closing it", () -> session.insertAndRemove(0, "~~~\n", false)[1]);
      work.put(
          "A new release heading", () -> session.insertAndRemove(line, "# v99.0.0\n", false)[0]);
      String paste = GeneratedChangelogs.of(77, 4, 100);
      work.put("Pasting 100 KB", () -> session.insertAndRemove(line, paste, false)[0]);
      work.put("Completion of a handle", () -> session.request("textDocument/completion", handle));
      work.put("Hover on a PR", () -> session.request("textDocument/hover", number));
      work.put("Hover on a handle", () -> session.request("textDocument/hover", handle));
      for (String method :
          List.of(
              "references",
              "documentHighlight",
              "definition",
              "linkedEditingRange",
              "documentSymbol",
              "foldingRange",
              "documentLink",
              "codeAction")) {
        work.put("`" + method + "`", () -> session.request("textDocument/" + method, number));
      }
      work.put("`rename`", () -> session.request("textDocument/rename", handle, "newName", "7"));
      work.put("`workspace/symbol`", () -> session.request("workspace/symbol", 0, "query", "1"));
      work.put(
          "Fix on save", () -> session.request("textDocument/willSaveWaitUntil", 0, "reason", 1));
      work.forEach((name, once) -> row.put(name, median(11, once)));
    }
    for (String command : List.of("check", "fix --diff", "show")) {
      String path = (command.equals("show") ? input.file : input.root).toString();
      String[] arguments = (command + " " + path).split(" ");
      row.put(
          "Command `" + command + "`", median(3, () -> Stopwatch.command(input.root, arguments)));
    }
    return row;
  }

  private static int after(String text, String pattern, int from) {
    Matcher matcher = Pattern.compile(pattern).matcher(text);
    return matcher.find(from) ? matcher.end() : -1;
  }

  private static void print(String corner, Map<String, Map<String, Double>> columns) {
    System.out.println("\n| " + corner + " | " + String.join(" | ", columns.keySet()) + " |");
    System.out.println("|---" + "|--:".repeat(columns.size()) + "|");
    for (String name : columns.values().iterator().next().keySet()) {
      System.out.println(
          columns.values().stream()
              .map(column -> column.get(name))
              .map(
                  value ->
                      String.format(
                          Locale.ROOT, value < 1 ? "%.2f" : value < 10 ? "%.1f" : "%,.0f", value))
              .collect(Collectors.joining(" | ", "| " + name + " | ", " |")));
    }
  }
}
