package changelogls.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import changelogls.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ChangelogMergeTest {
  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    String file = Files.readString(Path.of("src/test/resources/merges/cases.txt"));
    return Stream.of(Sample.expand(file).split("(?m)^=== "))
        .skip(1)
        .map(text -> text.split("\n", 2))
        .map(parts -> dynamicTest(parts[0], () -> check(parts[1])));
  }

  private static void check(String body) {
    for (var form : Sample.SAVED_FORMS) {
      List<String> texts =
          Stream.of(body.split("(?m)^--- \\w+\n"))
              .map(text -> form.apply(text.strip() + "\n"))
              .toList();
      ChangelogMerge merge = ChangelogMerge.of(texts.get(0), texts.get(1), texts.get(2));
      assertThat(merge.text()).isEqualTo(texts.get(3));
      assertThat(merge.conflicts()).isEqualTo(texts.get(3).split("<<<<<<<", -1).length - 1);
      assertThat(ChangelogMerge.of(texts.get(0), texts.get(2), texts.get(1)).text())
          .isEqualTo(texts.get(texts.size() - 1));
    }
  }

  @Test
  void aSideThatChangedTheLineBreaksDecidesThem() {
    String base = "## Unreleased\n\n- Added a pool.";
    assertThat(ChangelogMerge.of(base, base + "\n- Added a timer.", base.replace("\n", "\r\n")))
        .isEqualTo(
            new ChangelogMerge("## Unreleased\r\n\r\n- Added a pool.\r\n- Added a timer.", 0));
  }

  @Test
  void textThatIsNoChangelogIsLeftToGit() {
    assertThat(ChangelogMerge.of("One.\n", "Two.\n", "Three.\n")).isNull();
  }

  @Test
  void aVeryLongParagraphThatBothSidesChangedIsLeftToGit() {
    String base = "## Unreleased\n\n" + "A line.\n".repeat(3000);
    assertThat(ChangelogMerge.of(base, base + "Ours.\n", base + "Theirs.\n")).isNull();
  }

  @Test
  void aSideThatEmptiedTheFileDoesNotDecideItsEnding() {
    String base = "## Unreleased\n\n- Added a pool.\n";
    assertThat(ChangelogMerge.of(base, "", base + "- Added a timer.\n").text())
        .isEqualTo("## Unreleased\n\n- Added a timer.\n");
  }

  @Test
  void entriesNestedInEachOtherAreLeftToGit() {
    String pool = "- Added a pool. (#1)\n";
    String timer = "- Added a timer. (#2)\n";
    assertThat(ChangelogMerge.of(pool + timer, pool + "  " + timer, timer + "  " + pool)).isNull();
  }
}
