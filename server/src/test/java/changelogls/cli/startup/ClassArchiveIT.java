package changelogls.cli.startup;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.lsp.Editor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An installed copy makes its own class-data archive, and works whatever becomes of it. */
class ClassArchiveIT {
  @TempDir Path root;
  private Path lib;

  @BeforeEach
  void install() throws IOException {
    Path dist = Path.of(System.getProperty("dist"));
    for (String file : List.of("bin/changelog-ls", "lib/changelog-ls.jar", "lib/jvm.options")) {
      Files.createDirectories(root.resolve("tools").resolve(file).getParent());
      Files.copy(dist.resolve(file), root.resolve("tools").resolve(file));
    }
    lib = root.resolve("tools/lib");
  }

  @Test
  void twoStartsAtOnceReplaceAnArchiveThatDoesNotFit() throws Exception {
    Path archive = Files.writeString(lib.resolve("classes.jsa"), "made by another JDK");
    for (Process process : List.of(start("", "--version"), start("", "--version"))) {
      assertThat(outputOf(process)).startsWith("changelog-ls ");
    }
    Editor.eventually(() -> archive.toFile().length() > 1_000_000);

    Path log = root.resolve("classes.log");
    Files.writeString(root.resolve("CHANGELOG.md"), "- Fixed a leak. (#5, @ada) [SIG Node]\n");
    Files.writeString(root.resolve("sigs.yaml"), "sigs:\n- name: Node\n");
    outputOf(start("-Xlog:class+load:file=" + log, "check"));
    assertThat(Files.readString(log))
        .contains("changelogls.cli.RootCommand source: shared objects file")
        .contains("org.snakeyaml.")
        .doesNotContain("source: file:");
  }

  @Test
  void anArchiveThatWasCutShortIsPassedOverAndMadeAgain() throws Exception {
    Path archive = lib.resolve("classes.jsa");
    try (InputStream whole =
        Files.newInputStream(Path.of(System.getProperty("dist"), "lib/classes.jsa"))) {
      Files.write(archive, whole.readNBytes(1_000_000));
    }
    assertThat(outputOf(start("", "--version"))).startsWith("changelog-ls ");
    assertThat(root).isDirectoryNotContaining("glob:**/hs_err*");
    Editor.eventually(() -> archive.toFile().length() > 1_000_000);
  }

  private Process start(String javaOptions, String command) throws IOException {
    Path options = lib.resolve("jvm.options");
    if (!javaOptions.isEmpty()) {
      Files.writeString(options, javaOptions + "\n", StandardOpenOption.APPEND);
    }
    ProcessBuilder builder =
        new ProcessBuilder("sh", lib.resolveSibling("bin/changelog-ls").toString(), command)
            .directory(root.toFile())
            .redirectErrorStream(true);
    builder.environment().remove("CI");
    return builder.start();
  }

  private static String outputOf(Process process) throws Exception {
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
