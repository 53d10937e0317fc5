package changelogls.model;

import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A heading and what lies under it. A release's first section is the release itself. Spans are
 * relative to the release.
 */
public final class Section {
  private static final List<String> SUMMARIES =
      List.of("highlight", "notable change", "action required", "major theme", "breaking change");

  private final Passages passages;
  private final int first;
  private final @Nullable Heading heading;
  private final @Nullable Section parent;
  private final List<Section> subsections = new ArrayList<>(0);
  private final boolean listsEntries;
  private final boolean urgent;

  // Set while the release is built, and never after.
  private int ownEnd;
  private int end;
  private List<Entry> entries = List.of();

  Section(Passages passages, int first, @Nullable Heading heading, @Nullable Section parent) {
    this.passages = passages;
    this.first = first;
    this.heading = heading;
    this.parent = parent;
    String key = heading == null ? "" : heading.key();
    this.listsEntries =
        parent == null
            || (parent.listsEntries && !KubernetesHeadings.listsNoEntries(key, parent.key()));
    this.urgent = parent != null && (parent.urgent || KubernetesHeadings.isUrgent(key));
    if (parent != null) {
      parent.subsections.add(this);
    }
  }

  /** Null only for the text before a file's first release. */
  public @Nullable Heading heading() {
    return heading;
  }

  public String title() {
    return heading == null ? "" : heading.title();
  }

  public String key() {
    return heading == null ? "" : heading.key();
  }

  /** 0 for the release itself, under which lies every other heading, whatever its level. */
  public int level() {
    return parent == null || heading == null ? 0 : heading.level();
  }

  public @Nullable Section parent() {
    return parent;
  }

  public List<Section> subsections() {
    return subsections;
  }

  /** Its outermost entries, without those of its subsections. */
  public List<Entry> entries() {
    return entries;
  }

  /** False for download tables, security advisories and lists of dependencies. */
  public boolean listsEntries() {
    return listsEntries;
  }

  public boolean isUrgentNotes() {
    return urgent;
  }

  /** Whether it picks out entries that stand elsewhere in the release too. */
  public boolean isSummary() {
    return urgent
        || SUMMARIES.stream().anyMatch(key()::startsWith)
        || (parent != null && parent.isSummary());
  }

  /** Whether it speaks of another version, as "Changelog since v1.2.0" does. */
  public boolean namesAVersion() {
    return heading != null
        && (heading.release() != null || KubernetesHeadings.isSince(heading.key()));
  }

  public Span titleSpan() {
    return (heading == null ? new Span(0, 0) : heading.span()).shift(passages.start(first));
  }

  /** From its heading's line to the next heading that is not under it. */
  public Span span() {
    return new Span(passages.start(first), passages.start(end));
  }

  /** What stands between its heading and the next heading of any level. */
  public List<Passage> body() {
    return passages.list().subList(bodyIndex(), ownEnd);
  }

  public Span bodySpan() {
    return new Span(passages.start(bodyIndex()), passages.start(ownEnd));
  }

  /** The end of its last line, subsections included, before the definitions that close a file. */
  public int contentEnd() {
    return passages.lastLineEnd(lastIndex());
  }

  /** The index of its heading among the release's passages. */
  public int firstIndex() {
    return first;
  }

  /** The index of the passage in which its {@link #contentEnd content ends}. */
  public int lastIndex() {
    return passages.skipTrailersBack(end - 1, first);
  }

  public int bodyIndex() {
    return heading == null ? first : first + 1;
  }

  /** The index after the last passage of its {@link #body}. */
  public int bodyEndIndex() {
    return ownEnd;
  }

  /** The index of the passage in which its body's content ends; its heading's if there is none. */
  public int lastBodyIndex() {
    return passages.skipTrailersBack(ownEnd - 1, bodyIndex() - 1);
  }

  void close(int newOwnEnd, List<Entry> newEntries) {
    ownEnd = newOwnEnd;
    entries = newEntries;
    for (Section open = this; open != null; open = open.parent) {
      open.end = newOwnEnd;
    }
  }
}
