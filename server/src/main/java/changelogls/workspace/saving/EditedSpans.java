package changelogls.workspace.saving;

import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Places in a text that move along with later edits. They are in order and do not touch. */
final class EditedSpans {
  /**
   * Every keystroke moves them all, so their number is bounded. Beyond it the two nearest are
   * joined. It takes a replace-all across hundreds of entries to get here.
   */
  private static final int MAX_SPANS = 512;

  private final List<Span> spans = new ArrayList<>();

  List<Span> list() {
    return List.copyOf(spans);
  }

  void add(Span added) {
    int at = spans.size();
    while (at > 0 && spans.get(at - 1).start() > added.end()) {
      at--;
    }
    Span joined = added;
    while (at > 0 && spans.get(at - 1).touches(joined)) {
      Span old = spans.remove(--at);
      joined = new Span(Math.min(old.start(), joined.start()), Math.max(old.end(), joined.end()));
    }
    spans.add(at, joined);
    if (spans.size() > MAX_SPANS) {
      joinNearest();
    }
  }

  /** Moves the spans to where they are once {@code edit} has been made to {@code before}. */
  void follow(Edit edit, Text before) {
    Span replaced = edit.span();
    List<Span> hit = new ArrayList<>(0);
    for (int i = spans.size() - 1; i >= 0 && spans.get(i).end() >= replaced.start(); i--) {
      if (spans.get(i).start() > replaced.end()) {
        spans.set(i, spans.get(i).shift(edit.growth()));
      } else {
        hit.add(spans.remove(i));
      }
    }
    for (Span span : hit) {
      if (span.start() < replaced.start()) {
        add(new Span(span.start(), replaced.start()));
      }
      if (span.end() > replaced.end()) {
        add(new Span(replaced.end(), span.end()).shift(edit.growth()));
      }
      if (span.overlaps(replaced)) {
        findAgain(before.slice(before.lineAt(Math.max(span.start(), replaced.start()))), edit);
      }
    }
  }

  /** A reload or a formatter replaces a long stretch, most of whose lines come back unchanged. */
  private void findAgain(String line, Edit edit) {
    String text = edit.text();
    int at = line.isBlank() ? -1 : text.indexOf(line);
    for (; at >= 0; at = text.indexOf(line, at + line.length())) {
      int end = at + line.length();
      boolean startsLine = at == 0 || Lines.isBreak(text.charAt(at - 1));
      if (startsLine && (end == text.length() || Lines.isBreak(text.charAt(end)))) {
        add(new Span(at, end).shift(edit.span().start()));
      }
    }
  }

  private void joinNearest() {
    int nearest = 1;
    for (int i = 2; i < spans.size(); i++) {
      nearest = gapBefore(i) < gapBefore(nearest) ? i : nearest;
    }
    spans.set(nearest - 1, spans.get(nearest - 1).through(spans.remove(nearest)));
  }

  private int gapBefore(int index) {
    return spans.get(index).start() - spans.get(index - 1).end();
  }
}
