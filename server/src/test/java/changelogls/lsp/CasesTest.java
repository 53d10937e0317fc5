package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import changelogls.Sample;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the files in {@code resources/cases} through the server, as written, with CRLF and with a
 * BOM.
 */
class CasesTest {
  private static final Pattern PART = Pattern.compile("(?m)^--- (finds|fixed|saved|completes)\n");

  @TempDir Path root;

  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (File file : new File("src/test/resources/cases").listFiles()) {
      List<String> cases = List.of(Files.readString(file.toPath()).split("(?m)^=== "));
      for (String text : cases.subList(1, cases.size())) {
        String[] header = text.lines().findFirst().orElseThrow().split(" @ ");
        String body = text.substring(text.indexOf('\n') + 1);
        tests.add(
            dynamicTest(
                header[0], () -> run(header.length > 1 ? header[1] : "CHANGELOG.md", body)));
      }
    }
    return tests.stream();
  }

  private void run(String name, String body) throws IOException {
    for (var form : Sample.SAVED_FORMS) {
      Map<String, String> parts = new HashMap<>();
      List<String> keys = new ArrayList<>(List.of("document"));
      PART.matcher(body).results().forEach(part -> keys.add(part.group(1)));
      String[] texts = PART.split(body);
      for (int i = 0; i < texts.length; i++) {
        String text = Sample.expand(texts[i].replaceFirst("\n*\\z", "\n"));
        parts.put(
            keys.get(i),
            List.of("finds", "completes").contains(keys.get(i)) ? text : form.apply(text));
      }
      try (Editor editor = Editor.in(root)) {
        check(editor.open(name, parts.get("document")), parts);
      }
    }
  }

  private static void check(Editor.Buffer buffer, Map<String, String> parts) {
    if (parts.containsKey("completes")) {
      assertThat(buffer.completed(buffer.completions().get(0)).lines())
          .contains(parts.get("completes").strip());
      return;
    }
    assertThat(buffer.findings()).isEqualTo(parts.getOrDefault("finds", "").lines().toList());
    assertThat(buffer.fixedAll()).isEqualTo(parts.getOrDefault("fixed", buffer.text));
    if (parts.containsKey("saved")) {
      assertThat(buffer.saved()).isEqualTo(parts.get("saved"));
    }
  }
}
