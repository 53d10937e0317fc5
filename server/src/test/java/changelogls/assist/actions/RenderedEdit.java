package changelogls.assist.actions;

import changelogls.RenderedText;
import changelogls.RenderedText.Piece;
import changelogls.model.Changelog;
import changelogls.model.kubernetes.TableOfContents;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;

/**
 * What a reader sees before and after some edits. Each check returns what went wrong, or the empty
 * string. Only the releases around the edits are rendered, which keeps large files quick.
 */
final class RenderedEdit {
  private final int origin;
  private final String before;
  private final String after;
  private final List<Edit> edits = new ArrayList<>();

  RenderedEdit(Changelog changelog, List<Edit> all) {
    TableOfContents contents = TableOfContents.of(changelog);
    List<Edit> own = new ArrayList<>(Edits.sorted(all));
    own.removeIf(edit -> all.size() > 1 && contents != null && edit.span().equals(contents.body()));
    int last = changelog.indexAt(own.get(own.size() - 1).span().end() + 2);
    origin = changelog.start(changelog.indexAt(Math.max(0, own.get(0).span().start() - 1)));
    own.forEach(edit -> edits.add(edit.shift(-origin)));
    before = changelog.text().slice(origin, changelog.start(last + 1));
    after = Edits.apply(before, edits);
  }

  /** Every block that no edit touches looks as it did. */
  String changesOnlyWhatItTouches() {
    List<Piece> kept = pieces(before);
    kept.removeIf(piece -> edits.stream().anyMatch(edit -> isIn(piece, edit.span())));
    List<String> now = looks(pieces(after));
    int at = 0;
    for (String look : looks(kept)) {
      int found = now.subList(at, now.size()).indexOf(look);
      if (found < 0) {
        return "changed " + look;
      }
      at += found + 1;
    }
    return "";
  }

  /** The whole HTML is the same, so no list or quote was split. */
  String changesNothing() {
    return html(before).equals(html(after)) ? "" : "changed the HTML";
  }

  /** The same blocks are there at the same depth and under the same bullet, in any order. */
  String onlyReorders() {
    return difference(sortedPlaces(before), sortedPlaces(after));
  }

  /** The entry at {@code span} is gone, and all else is as it was and under the same heading. */
  String onlyRemoves(Span span) {
    List<Piece> rest = content(before);
    rest.removeIf(piece -> isIn(piece, span.shift(-origin)));
    return difference(places(rest, true), places(content(after), true));
  }

  /** Like a removal, but the entry stands elsewhere in one piece, and in no new fold. */
  String onlyMoves(Span span) {
    List<Piece> rest = content(before);
    List<Piece> moved = rest.stream().filter(piece -> isIn(piece, span.shift(-origin))).toList();
    rest.removeAll(moved);
    List<Piece> now = content(after);
    List<String> texts = now.stream().map(Piece::html).toList();
    String fault = "lost the entry";
    for (int at = 0; at + moved.size() <= now.size() && !fault.isEmpty(); at++) {
      if (texts.get(at).equals(moved.get(0).html())) {
        List<Piece> others = new ArrayList<>(now);
        others.subList(at, at + moved.size()).clear();
        fault =
            difference(places(moved, false), places(now.subList(at, at + moved.size()), false))
                + difference(places(rest, true), places(others, true))
                + (isInFold(now.get(at)) ? "landed in a fold" : "");
      }
    }
    return fault;
  }

  /**
   * Whether Markdown nests the blocks at {@code span} as the changelog's model does. It does not in
   * generated notes that are indented irregularly, and no edit there can keep both views.
   */
  boolean isOneListItem(Span span) {
    Span own = span.shift(-origin);
    List<Piece> all = content(before);
    List<Piece> inside = all.stream().filter(piece -> isIn(piece, own)).toList();
    int next = inside.isEmpty() ? 0 : all.indexOf(inside.get(inside.size() - 1)) + 1;
    return !inside.isEmpty()
        && inside.get(0).parent().isEmpty()
        && inside.stream().skip(1).noneMatch(piece -> piece.parent().isEmpty())
        && (next == all.size() || all.get(next).parent().isEmpty());
  }

  /** The words of all blocks are still there, apart from those at {@code removed}. */
  String keepsTheText(@Nullable Span removed) {
    List<Piece> rest = content(before);
    rest.removeIf(piece -> removed != null && isIn(piece, removed.shift(-origin)));
    return difference(
        rest.stream().map(Piece::html).sorted().toList(),
        content(after).stream().map(Piece::html).sorted().toList());
  }

  private boolean isInFold(Piece piece) {
    String above = after.substring(0, piece.start());
    int heading =
        pieces(above).stream()
            .filter(RenderedEdit::isHeading)
            .mapToInt(Piece::start)
            .max()
            .orElse(0);
    return above.lastIndexOf("<details") > Math.max(heading, above.lastIndexOf("</details"));
  }

  private static boolean isIn(Piece piece, Span span) {
    return span.touches(new Span(piece.start(), piece.end()));
  }

  private static String difference(List<String> expected, List<String> actual) {
    for (int i = 0; i < Math.max(expected.size(), actual.size()); i++) {
      String was = i < expected.size() ? expected.get(i) : "nothing";
      String is = i < actual.size() ? actual.get(i) : "nothing";
      if (!was.equals(is)) {
        return "was "
            + StringUtils.abbreviate(was, 150)
            + " but is "
            + StringUtils.abbreviate(is, 150);
      }
    }
    return "";
  }

  private static List<String> sortedPlaces(String text) {
    return places(content(text), false).stream().sorted().toList();
  }

  /**
   * Numbers and bullets count as the same, since an entry takes the kind of its new list. A rule or
   * an anchor between releases belongs to no heading.
   */
  private static List<String> places(List<Piece> pieces, boolean withHeading) {
    return pieces.stream()
        .map(
            piece ->
                piece.nesting().replace("1.", "-")
                    + piece.html()
                    + " in "
                    + piece.parent()
                    + (withHeading && !piece.html().matches("<hr ?/?>|.*a (name|id).*</a>")
                        ? " under " + piece.heading()
                        : ""))
        .toList();
  }

  /** Links are left out, because a new definition turns brackets into links everywhere. */
  private static List<String> looks(List<Piece> pieces) {
    return pieces.stream()
        .map(piece -> piece.nesting() + piece.html().replaceAll("</?a\\b[^>]*>|[\\[\\]]", ""))
        .toList();
  }

  private static List<Piece> pieces(String text) {
    return new ArrayList<>(RenderedText.of(text).pieces());
  }

  private static List<Piece> content(String text) {
    List<Piece> pieces = pieces(text);
    pieces.removeIf(piece -> isHeading(piece) || piece.html().startsWith("<!--"));
    return pieces;
  }

  private static boolean isHeading(Piece piece) {
    return piece.nesting().isEmpty()
        && piece.html().matches("(?s)<h\\d>.*|<(strong|em)>.*</\\1>:?");
  }

  private static String html(String text) {
    String html =
        HtmlRenderer.builder()
            .build()
            .render(Parser.builder().build().parse(text.replace("\uFEFF", "")));
    return html.replaceAll("<!-- changelog-ls.*?-->|</?p>|\\s", "");
  }
}
