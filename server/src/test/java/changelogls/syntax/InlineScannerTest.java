package changelogls.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;

class InlineScannerTest {
  private static final List<String> SCRAPS =
      List.of(
          "[",
          "]",
          "(",
          ")",
          "](",
          "[a](u)",
          "[b](v 't')",
          "`",
          "``",
          "\\[",
          "\\]",
          " ",
          "x",
          "*",
          "\nx",
          "\"");

  /** The scanner only adds spans: what is a link or code must be what commonmark says. */
  @Test
  void findsTheLinksAndCodeSpansThatCommonmarkFinds() {
    Random random = new Random(3);
    Parser commonmark = Parser.builder().build();
    for (int i = 0; i < 20_000; i++) {
      String source =
          "x"
              + random
                  .ints(random.nextInt(12), 0, SCRAPS.size())
                  .mapToObj(SCRAPS::get)
                  .collect(Collectors.joining());
      Collector expected = new Collector();
      commonmark.parse(source).accept(expected);

      Inlines found = Inlines.of(Reparser.parse(Text.of(source)).get(0), source.toCharArray());
      assertThat(
              found.links().stream()
                  .filter(link -> link.form() == Link.Form.INLINE)
                  .map(link -> link.target().of(source).replace("\\", "")))
          .as(source)
          .isEqualTo(expected.urls);
      assertThat(found.literals()).as(source).hasSize(expected.codeSpans);
    }
  }

  private static final class Collector extends AbstractVisitor {
    final List<String> urls = new ArrayList<>();
    int codeSpans;

    @Override
    public void visit(org.commonmark.node.Link link) {
      urls.add(link.getDestination());
      visitChildren(link);
    }

    @Override
    public void visit(Code code) {
      codeSpans++;
    }
  }
}
