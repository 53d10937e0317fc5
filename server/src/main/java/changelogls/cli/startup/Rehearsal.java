package changelogls.cli.startup;

import changelogls.cli.RootCommand;
import changelogls.cli.terminal.Console;
import changelogls.facts.git.command.SampleRepository;
import changelogls.facts.sigs.SigsYaml;
import changelogls.lint.Rule;
import changelogls.lint.rules.Rules;
import changelogls.lsp.SampleSession;
import changelogls.lsp.Server;
import changelogls.maps.MapNames;
import changelogls.workspace.WarmUp;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Uses the common features once, so that the {@link ClassArchive} learns which classes they need. A
 * lambda gets into the archive only if it is reached here, and is otherwise made at every start.
 */
final class Rehearsal {
  /** Those that change the file come last. */
  private static final List<String> COMMANDS =
      List.of(
          "check",
          "check --format json",
          "check --since v1.0.0",
          "fix --diff",
          "show CHANGELOG.md",
          "show CHANGELOG.md --format json",
          "rules",
          "missing CHANGELOG.md",
          "add Search CHANGELOG.md --section Added --pr 12 --author ada",
          "release minor CHANGELOG.md");

  private static final String CHANGELOG =
      """
      # Changelog

      ## [Unreleased]

      ### Fixed

      - Fixed a leak. (#5, @ada)

      ## [1.0.0] - 2023-11-14

      ### Added

      - Added a pool. (#4, @bo)

      [Unreleased]: https://github.com/acme/app/compare/v1.0.0...HEAD
      [1.0.0]: https://github.com/acme/app/releases/tag/v1.0.0
      """;

  private static final String ODDITIES =
      """
      ## 1.0.0

      - Fixed <b> and [ in a (leak. ([other/app#4](https://github.com/acme/app/pull/4))

            indented code
      """;

  private static final String SIGS =
      """
      sigs:
      - name: Node
        mission_statement: >
          Runs the pods.
        leadership:
          chairs:
            - github: ada
          tech_leads: []
      """;

  private final Path folder;
  private final Console console;

  private Rehearsal(Path folder) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    this.folder = folder;
    this.console = new Console(folder, Map.of(), InputStream.nullInputStream(), nowhere, nowhere);
  }

  public static void main(String[] args) throws Exception {
    WarmUp.start();
    Console.standard();
    loadOwnClasses();
    Path folder = Files.createTempDirectory("changelog-ls");
    try {
      new Rehearsal(folder).run();
    } finally {
      try (Stream<Path> all = Files.walk(folder)) {
        all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
    System.exit(0);
  }

  /** A single class that is missing from the archive makes Java open the jar. */
  private static void loadOwnClasses() throws IOException, ClassNotFoundException {
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.startsWith("changelogls/") && name.endsWith(".class")) {
          String binaryName = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
          Class.forName(binaryName, false, Rehearsal.class.getClassLoader());
        }
      }
    }
  }

  private void run() throws IOException, InterruptedException {
    Path file = write("CHANGELOG.md", CHANGELOG);
    try {
      SampleRepository.createIn(folder, CHANGELOG);
    } catch (IOException ignored) {
      // The archive then lacks only some of the code that reads git.
    }
    Server.serve(
        SampleSession.whole(file.toUri().toString()), OutputStream.nullOutputStream(), code -> {});
    write("all/CHANGELOG.md", SampleSession.changelog());
    for (Rule rule : Rules.ALL) {
      write(rule.about().name() + "/CHANGELOG.md", rule.about().example());
    }
    write("all/" + SigsYaml.FILE_NAME, SIGS);
    write("odd/CHANGELOG.md", ODDITIES);
    writeDraft();
    for (String command : COMMANDS) {
      RootCommand.run(console, command.split(" "));
    }
    // Both sides add a line at the same place, so that git's own merge would not do.
    write("base", CHANGELOG);
    for (String side : List.of("ours", "theirs")) {
      write(side, CHANGELOG.replace("- Fixed", "- Changed by " + side + ".\n- Fixed"));
    }
    RootCommand.run(console, "merge", "base", "ours", "theirs", "CHANGELOG.md");
  }

  private void writeDraft() throws IOException {
    write("release-notes/" + MapNames.DRAFT, "### Feature\n\n- Added a pool. (#4, @bo)\n");
    write(
        "release-notes/" + MapNames.JSON,
        """
        {"4": {"text": "A pool.", "author": "bo", "pr_number": 4, "kinds": ["feature"]}}""");
    write(
        "release-notes/" + MapNames.MAPS + "/" + MapNames.fileNameFor(4),
        "pr: 4\nreleasenote:\n  text: Added a pool.\n");
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    return Files.writeString(file, text);
  }
}
