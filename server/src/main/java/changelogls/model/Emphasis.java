package changelogls.model;

import changelogls.text.Span;

/** Sees through the emphasis and backticks that people put around a short text. */
public final class Emphasis {
  private Emphasis() {}

  public static Span inside(String source, Span span) {
    int start = span.start();
    int end = span.end();
    while (end - start > 2
        && source.charAt(start) == source.charAt(end - 1)
        && "*_`~ ".indexOf(source.charAt(start)) >= 0) {
      start++;
      end--;
    }
    return start == span.start() ? span : new Span(start, end);
  }
}
