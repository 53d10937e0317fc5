package changelogls.model;

import changelogls.model.reference.Credit;
import changelogls.prose.Prose;
import changelogls.prose.ProseSource;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Offsets;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * An entry as prose: all that stands between its bullet and its closing credit. It depends on the
 * entry's own passages alone, and locates text from the start of the first.
 */
public final class EntryProse implements ProseSource {
  private final Prose prose;
  private final List<LineStart> lines = new ArrayList<>(1);

  /** What starts a further line of this entry: the file's line break, and the indentation. */
  private final String lineBreak;

  private record LineStart(int inProse, int inSource) {}

  public EntryProse(Entry entry) {
    String source = entry.source();
    Passage last = entry.last();
    Credit credit = last.credit();
    int end =
        credit != null
            ? credit.span().start()
            : last.sigs() != null ? last.sigs().span().start() : last.length();
    int start = NormalText.start(entry.head().block());
    end = Lines.trimmedEnd(source, start, Math.max(start, source.length() - last.length() + end));
    int indent = start - Lines.start(source, start);

    StringBuilder text = new StringBuilder();
    for (int at = start; ; ) {
      int lineEnd = Math.min(end, Lines.end(source, at));
      lines.add(new LineStart(text.length(), at));
      text.append(source, at, lineEnd);
      if (lineEnd == end) {
        break;
      }
      text.append('\n');
      at = Lines.next(source, lineEnd);
      at = Lines.trimmedStart(source, at, Math.min(at + indent, Lines.end(source, at)));
    }
    this.prose =
        new Prose(text.toString(), credit != null && isInSentence(credit, last), credit != null);
    this.lineBreak = Lines.breakOf(source) + " ".repeat(indent);
  }

  @Override
  public Prose prose() {
    return prose;
  }

  @Override
  public Span locate(Span inProse) {
    return new Span(locate(inProse.start()), locate(inProse.end()));
  }

  @Override
  public List<Edit> write(List<Edit> inProse) {
    return inProse.stream()
        .map(edit -> new Edit(locate(edit.span()), edit.text().replace("\n", lineBreak)))
        .toList();
  }

  private int locate(int offset) {
    LineStart line = lines.get(Offsets.lastAtOrBefore(lines, LineStart::inProse, offset));
    return line.inSource + offset - line.inProse;
  }

  /** True for "by @ada in #5", and for "(#5)." with the full stop after it. */
  private static boolean isInSentence(Credit credit, Passage passage) {
    return !credit.parenthesised() || passage.source().indexOf('.', credit.span().end()) >= 0;
  }
}
