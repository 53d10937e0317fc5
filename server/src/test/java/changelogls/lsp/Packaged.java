package changelogls.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the packaged program through its start script. */
public final class Packaged {
  private Packaged() {}

  /**
   * The command, ready to start.
   *
   * @param heap such as {@code 256m}; empty for the default
   */
  public static ProcessBuilder command(String heap, String... args) {
    List<String> command =
        new ArrayList<>(
            List.of("sh", Path.of(System.getProperty("dist"), "bin", "changelog-ls").toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    if (!heap.isEmpty()) {
      builder.environment().put("JDK_JAVA_OPTIONS", "-Xmx" + heap);
    }
    return builder;
  }
}
