package changelogls.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.RandomChangelogs;
import changelogls.text.Edits;
import changelogls.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReparserTest {
  @Test
  void parsingInWindowsGivesTheBlocksOfOneParse() {
    for (int seed = 0; seed < 30; seed++) {
      RandomChangelogs random = new RandomChangelogs(seed);
      StringBuilder source = new StringBuilder("Start\n");
      while (source.length() < 100_000) {
        String part = random.document();
        source.append(Edits.apply(part, List.of(random.edit(part))));
      }
      Text text = Text.of(source.toString());
      assertThat(Reparser.parse(text)).isEqualTo(BlockParser.parse(text, 0, text.length()));
    }
  }
}
