package changelogls.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.RandomChangelogs;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The shortcut must give exactly the blocks that commonmark gives. */
class PlainBlocksTest {
  private static final List<String> LINES =
      """
      - A bullet
      * `code` first\s
        - Indented
          * [Deeper](#a)
            - Deepest
         - Three spaces
      - [a](b)
      - [a\\](b]: c
      -  Two spaces
      - ```
      - [a]: b
      - - nested
      -
      1. Numbered
        wrapped
          deep
      \tafter a tab
      A paragraph
      `code`
      [a]: https://example.com
      [file](https://example.com) | `0123`
      ("title")
      "title"
      ---- | ----
      ---
      --
      ===
      * * *
      # Title
      ## Closed ##
      ##\s
      ####### Seven
      #1 is no heading
      ```
      ~~~
      <!--
      -->
      <details>
      > quoted
      <<<<<<< ours
      # <<<<<<< ours
      =======
      >>>>>>> theirs
      \s\s
      """
          .lines()
          .toList();

  @Test
  void anyMixOfLinesIsReadAsCommonmarkReadsIt() {
    Random random = new Random(1);
    for (int round = 0; round < 10 * Integer.getInteger("seeds", 3000); round++) {
      String lineBreak = List.of("\n", "\n", "\r\n", "\r").get(round % 4);
      StringBuilder text = new StringBuilder();
      for (int lines = 1 + random.nextInt(8); lines > 0; lines--) {
        text.append(LINES.get(random.nextInt(random.nextBoolean() ? 5 : LINES.size())))
            .append(lineBreak.repeat(lines == 1 ? random.nextInt(3) : 1 + random.nextInt(2)));
      }
      assertSameBlocks(text.toString());
    }
  }

  @Test
  void changelogsAreReadAsCommonmarkReadsThem() {
    for (int seed = 0; seed < 300; seed++) {
      assertSameBlocks(new RandomChangelogs(seed).document());
    }
  }

  private static void assertSameBlocks(String text) {
    assertThat(PlainBlocks.parse(text)).as(text).isEqualTo(BlockParser.parse(text));
  }
}
