package changelogls.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void everyKindOfLineBreakEndsALine() {
    Text text = Text.of("a\nb🐛\r\nc\rd");
    assertThat(text.lineCount()).isEqualTo(4);
    assertThat(text.position(5)).isEqualTo(new Position(1, 3));
    assertThat(text.slice(text.line(2))).isEqualTo("c");
    assertThat(text.lineBreakAt(2)).isEqualTo("\r\n");
    assertThat(text.lineBreakAt(text.length())).isEqualTo("\r");
  }

  @Test
  void positionsAreClamped() {
    Text text = Text.of("ab\r\ncd");
    assertThat(
            List.of(text.offset(0, 99), text.offset(-1, 1), text.offset(1, -5), text.offset(9, 0)))
        .containsExactly(2, 0, 4, 6);
  }

  @Test
  void editsAcrossPiecesAgreeWithAString() {
    Random random = new Random(1);
    String source = scraps(random, 9000);
    Text text = Text.of(source);
    for (int i = 0; i < 500; i++) {
      Edit edit = edit(random, source.length(), i % 10 == 0 ? 5000 : 3);
      source = Edits.apply(source, List.of(edit));
      text = text.edited(edit);
      assertThat(text.toString()).isEqualTo(source);
      String[] lines = source.split("\r\n|\r|\n", -1);
      assertThat(text.lineCount()).isEqualTo(lines.length);
      int line = random.nextInt(lines.length);
      assertThat(text.slice(text.line(line))).isEqualTo(lines[line]);
      assertThat(text.position(text.line(line).end()))
          .isEqualTo(new Position(line, lines[line].length()));
    }
  }

  @Test
  void composedEditsDoWhatBothRoundsDo() {
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      String source = scraps(random, 20);
      List<Edit> first = disjointEdits(random, source);
      String between = Edits.apply(source, first);
      List<Edit> second = disjointEdits(random, between);
      assertThat(Edits.apply(source, Edits.compose(first, Text.of(between), second)))
          .isEqualTo(Edits.apply(between, second));
    }
  }

  private static List<Edit> disjointEdits(Random random, String source) {
    List<Edit> edits = new ArrayList<>();
    for (int at = random.nextInt(6); at < source.length(); at += 1 + random.nextInt(6)) {
      Edit edit = edit(random, 0, 3).shift(at);
      int end = Math.min(source.length(), at + random.nextInt(4));
      edits.add(new Edit(new Span(at, end), edit.text()));
      at = end;
    }
    return edits;
  }

  private static Edit edit(Random random, int length, int size) {
    int start = random.nextInt(length + 1);
    return new Edit(
        new Span(start, Math.min(length, start + random.nextInt(size))),
        scraps(random, random.nextInt(size)));
  }

  private static String scraps(Random random, int length) {
    return random
        .ints(length, 0, 6)
        .mapToObj(i -> "abc \r\n".substring(i, i + 1))
        .collect(Collectors.joining());
  }
}
