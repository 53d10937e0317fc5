package changelogls.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTextTest {
  private static final List<String> PIECES =
      List.of(
          "`",
          "``",
          "```",
          "~~~",
          "<x>",
          "<!--",
          "-->",
          "\\",
          "[",
          "]",
          "(",
          ")",
          "](",
          "]:",
          " ",
          "\n",
          "\n\n",
          "- ",
          "* ",
          "*",
          "_",
          "#",
          "1.",
          ">",
          "=",
          "\"",
          "a",
          "https://a.example/",
          "<",
          "\t");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Family 👨\u200D👩\u200D👧 and flag 🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC7F",
        "See https://a.example/_b_/~c?d=*e&f=$g (https://a.example/__h__.py)",
        "Keep `Vec<T>` and ``a`b``"
      })
  void emojiUrlsAndCodeStayWhole(String text) {
    assertThat(PlainText.inMarkdown(text)).isEqualTo(text);
    assertThat(PlainText.inlineOnly(text)).isEqualTo(text);
  }

  @Test
  void anEntryKeepsItsLinksAndEmphasis() {
    String text = "**Breaking:** see [the `guide`](https://a.example/b_(c)) or <https://a.example>";
    assertThat(PlainText.inlineOnly(text)).isEqualTo(text);
  }

  @Test
  void noTextMakesHtmlOrAnotherBlock() {
    Parser parser = Parser.builder().build();
    HtmlRenderer renderer = HtmlRenderer.builder().build();
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder();
      for (int left = 1 + random.nextInt(9); left > 0; left--) {
        text.append(PIECES.get(random.nextInt(PIECES.size())));
      }
      String raw = text.toString();
      for (String line : List.of(PlainText.inlineOnly(raw), PlainText.inMarkdown(raw))) {
        String html = renderer.render(parser.parse("- " + line));
        assertThat(html.replaceAll("</?(?:em|strong|code|a)\\b[^>]*>", ""))
            .as(line)
            .matches("<ul>\n<li>[^<]*</li>\n</ul>\n");
      }
    }
  }
}
