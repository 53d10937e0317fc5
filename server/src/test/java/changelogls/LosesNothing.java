package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.RenderedText.Piece;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a safe fix may do, judged from the text and from commonmark-java's rendering of it. It does
 * not ask our own model, whose mistakes it is there to catch.
 */
public final class LosesNothing {
  /** With its sign, so that "#1" is not the same word as "1". */
  private static final Pattern WORD = Pattern.compile("[#!@]?[\\p{L}\\p{N}]+");

  private LosesNothing() {}

  /** The edits are those of one safe fix, in the coordinates of {@code text}. */
  public static void byOneFix(String rule, String text, List<Edit> edits) {
    String after = Edits.apply(text, edits);
    switch (rule) {
      case "duplicate-entry" -> removesOnlyATwin(text, edits);
      case "sig-format" -> {
        assertThat(edits).hasSize(1);
        assertThat(sigsIn(edits.get(0).text())).isEqualTo(sigsIn(edits.get(0).span().of(text)));
      }
      case "sig-missing" -> assertThat(edits).allMatch(edit -> edit.span().length() == 0);
      default -> assertThat(words(after)).as("the words, in order").isEqualTo(words(text));
    }
    changesOnlyItsTargets(text, edits);
  }

  /** Every block that no edit touches reads as before, under the same bullet and heading. */
  public static void changesOnlyItsTargets(String text, List<Edit> edits) {
    List<Piece> kept = new ArrayList<>(RenderedText.of(text).pieces());
    kept.removeIf(piece -> isRemoved(piece, edits));
    List<Piece> after = RenderedText.of(Edits.apply(text, edits)).pieces();
    assertThat(after.size()).as("the number of blocks").isEqualTo(kept.size());
    Set<String> edited = new HashSet<>();
    for (int i = 0; i < kept.size(); i++) {
      Piece was = kept.get(i);
      Piece is = after.get(i);
      Span span = new Span(was.start(), was.end());
      if (edits.stream().anyMatch(edit -> span.touches(edit.span()))) {
        edited.add(was.html());
      } else {
        assertThat(is.html()).isEqualTo(was.html());
      }
      assertThat(is.nesting()).as("the depth of %s", was).isEqualTo(was.nesting());
      if (!edited.contains(was.heading())) {
        assertThat(is.heading()).isEqualTo(was.heading());
      }
      if (!edited.contains(was.parent())) {
        assertThat(is.parent()).as("the parent of %s", was).isEqualTo(was.parent());
      }
    }
  }

  /** Only whole lines go, and the same lines stand above them under the same heading. */
  private static void removesOnlyATwin(String text, List<Edit> edits) {
    assertThat(edits).singleElement().extracting(Edit::text).isEqualTo("");
    List<Piece> pieces = RenderedText.of(text).pieces();
    List<Piece> removed = pieces.stream().filter(piece -> isRemoved(piece, edits)).toList();
    assertThat(removed).isNotEmpty();
    List<Piece> above = pieces.subList(0, pieces.indexOf(removed.get(0)));
    assertThat(Collections.indexOfSubList(readings(above), readings(removed)))
        .as("the place of a twin of %s", removed)
        .isNotNegative();
  }

  private static List<String> readings(List<Piece> pieces) {
    return pieces.stream()
        .map(piece -> piece.heading() + piece.html().replaceAll("\\s|<br />", ""))
        .toList();
  }

  /** No repair replaces a whole block, so an edit that covers one takes it out. */
  private static boolean isRemoved(Piece piece, List<Edit> edits) {
    Span span = new Span(piece.start(), piece.end());
    return edits.stream().anyMatch(edit -> edit.span().contains(span));
  }

  /** The two spellings that a repair of a URL puts right do not count. */
  private static List<String> words(String text) {
    return WORD.matcher(text.replace("/pulls/", "/pull/").replace("https://", ""))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private static Set<String> sigsIn(String list) {
    return Pattern.compile("[\\[\\],;&]|\\b(?:sig|and)\\b")
        .splitAsStream(list.toLowerCase(Locale.ROOT))
        .map(name -> name.replaceAll("[\\s_-]", ""))
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toSet());
  }
}
