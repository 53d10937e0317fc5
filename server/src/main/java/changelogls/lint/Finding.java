package changelogls.lint;

import changelogls.config.Severity;
import changelogls.prose.ProseSource;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A fault in a changelog.
 *
 * @param message what is wrong and what would be right; it names no line, since lines move
 * @param fixes the best first
 */
public record Finding(
    String rule,
    Severity severity,
    Span span,
    String message,
    List<Related> related,
    List<Fix> fixes) {

  /** Another place that explains a finding, such as a duplicate's first copy. */
  public record Related(Span span, String message) {}

  /** For readers who are not shown related places. */
  public String messageWithLines(Text text) {
    StringBuilder full = new StringBuilder(message);
    for (Related place : related) {
      int line = text.position(place.span.start()).line() + 1;
      full.append(' ').append(place.message).append(" is on line ").append(line).append('.');
    }
    return full.toString();
  }

  Finding shift(int distance) {
    return distance == 0 ? this : moved(offset -> offset + distance);
  }

  Finding moved(IntUnaryOperator move) {
    List<Related> movedRelated = new ArrayList<>(related.size());
    for (Related place : related) {
      movedRelated.add(new Related(moved(place.span, move), place.message));
    }
    List<Fix> movedFixes = new ArrayList<>(fixes.size());
    for (Fix fix : fixes) {
      movedFixes.add(fix.moved(move));
    }
    return new Finding(rule, severity, moved(span, move), message, movedRelated, movedFixes);
  }

  /** Carries a finding on a note's prose to the text that holds the note. */
  Finding in(ProseSource note) {
    return new Finding(
        rule,
        severity,
        note.locate(span),
        message,
        related.stream().map(place -> new Related(note.locate(place.span), place.message)).toList(),
        fixes.stream().map(fix -> fix.in(note)).toList());
  }

  static Span moved(Span span, IntUnaryOperator move) {
    return new Span(move.applyAsInt(span.start()), move.applyAsInt(span.end()));
  }
}
