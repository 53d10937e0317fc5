package changelogls.text;

/** A half-open range of UTF-16 offsets. */
public record Span(int start, int end) {
  public int length() {
    return end - start;
  }

  public Span shift(int distance) {
    return new Span(start + distance, end + distance);
  }

  /** From this span's start to the end of {@code last}. */
  public Span through(Span last) {
    return new Span(start, last.end);
  }

  /** Whether a cursor at {@code offset} is in the span or at one of its ends. */
  public boolean touches(int offset) {
    return start <= offset && offset <= end;
  }

  public boolean touches(Span other) {
    return start <= other.end && other.start <= end;
  }

  public boolean overlaps(Span other) {
    return start < other.end && other.start < end;
  }

  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }

  public String of(String source) {
    return source.substring(start, end);
  }
}
