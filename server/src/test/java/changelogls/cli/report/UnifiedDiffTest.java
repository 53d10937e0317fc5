package changelogls.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.CommandFixture;
import changelogls.cli.Program;
import changelogls.cli.Run;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnifiedDiffTest extends CommandFixture {
  private static final List<String> PIECES = List.of("a", "b", "é", "\n", "\n", "\r\n", "\r", "--");
  private static final List<String> NAMES =
      List.of(
          "plain",
          "with space",
          "quo\"te",
          """
      new
      line""");

  @ParameterizedTest
  @ValueSource(strings = {"git apply --whitespace=nowarn", "patch --binary --fuzz=0 -p1 -i"})
  void randomEditsApply(String command) throws Exception {
    Random random = new Random(1);
    StringBuilder diff = new StringBuilder();
    Map<Path, String> expected = new HashMap<>();
    for (int i = 0; i < 400; i++) {
      String source = "\uFEFF" + text(random, 80);
      List<Edit> edits = new ArrayList<>();
      for (int at = 1 + random.nextInt(30); at <= source.length(); at += random.nextInt(40)) {
        int end = Math.min(source.length(), at + random.nextInt(8));
        edits.add(new Edit(new Span(at, end), text(random, 3)));
        at = end;
      }
      String name = NAMES.get(i % NAMES.size()) + i;
      expected.put(write(name, source), Edits.apply(source, edits));
      UnifiedDiff.of(name, source, edits).forEach(line -> diff.append(line).append('\n'));
    }
    write("diff", diff.toString());
    Run applied = Program.run(folder, (command + " diff").split(" "));
    assertThat(applied.exitCode()).as(applied.err()).isZero();
    assertThat(applied.out()).doesNotContain("offset");
    for (Map.Entry<Path, String> file : expected.entrySet()) {
      assertThat(Files.readString(file.getKey())).isEqualTo(file.getValue());
    }
  }

  @Test
  @Timeout(30)
  void twentyThousandRemovedLinesApply() throws Exception {
    Path file = write("CHANGELOG.md", CLEAN + "- Fixed a leak. (#8)\n".repeat(20_000));
    write("diff", run("fix", "--diff").out());
    assertThat(Program.run(folder, "git", "apply", "diff").exitCode()).isZero();
    assertThat(file).hasContent(CLEAN);
  }

  private static String text(Random random, int most) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(most); i > 0; i--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }
}
