package changelogls.model;

import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.model.reference.Reference;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.ReleaseSplitter;
import changelogls.model.release.Version;
import changelogls.syntax.ConflictMarker;
import changelogls.syntax.Link;
import changelogls.text.Hashes;
import changelogls.text.Offsets;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A release's heading and all text up to the next one; or the text before the first. Its spans are
 * relative to its own start, so it lives, with its findings, until its own text is edited.
 */
public final class Release {
  private final boolean draft;
  private final Passages passages;
  private final int length;
  private final @Nullable ReleaseHeading heading;
  private final List<Section> sections = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();
  private final List<Integer> frame = new ArrayList<>();
  private final List<ConflictMarker> markerLines = new ArrayList<>(0);
  private final boolean hasConflict;
  private final boolean kubernetesStyle;

  // Worked out on first use. Threads may race to do so, and come to equal values.
  private volatile long citationsDigest;

  Release(@Nullable ReleaseHeading heading, boolean draft, List<Passage> content) {
    this.draft = draft;
    this.passages = new Passages(content);
    this.length = passages.start(passages.size());
    Heading title = heading != null ? passages.get(0).heading() : null;
    this.heading = heading;

    boolean kubernetes = false;
    boolean conflicted = false;
    Section section = new Section(passages, 0, title, null);
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      kubernetes |= passage.sigs() != null;
      if (!passage.shapesOutline()) {
        continue;
      }
      frame.add(i);
      for (ConflictMarker marker : passage.block().conflictMarkers()) {
        markerLines.add(marker.shift(passages.start(i)));
        conflicted |= marker.role() != ConflictMarker.Role.DIVIDER;
      }
      Heading next = passage.heading();
      if (next != null && i >= section.bodyIndex()) {
        close(section, i);
        section = new Section(passages, i, next, parentFor(next, section));
        kubernetes |= KubernetesHeadings.isOwnHeading(next.key());
      }
    }
    close(section, passages.size());
    this.kubernetesStyle = kubernetes;
    this.hasConflict = conflicted;
  }

  /** Cuts the passages into releases, keeping each old release that comes out the same. */
  static List<Release> cut(List<Passage> passages, List<Release> old) {
    List<ReleaseSplitter.Start> starts = ReleaseSplitter.starts(passages);
    IdentityHashMap<Passage, Release> byFirstPassage = new IdentityHashMap<>();
    for (Release release : old) {
      if (release.length() > 0) {
        byFirstPassage.put(release.head(), release);
      }
    }
    List<Release> releases = new ArrayList<>();
    boolean headless = starts.isEmpty() || starts.get(0).index() > 0;
    for (int i = headless ? -1 : 0; i < starts.size(); i++) {
      int end = i + 1 < starts.size() ? starts.get(i + 1).index() : passages.size();
      List<Passage> own = passages.subList(i < 0 ? 0 : starts.get(i).index(), end);
      ReleaseHeading heading = i < 0 ? null : starts.get(i).heading();

      Release kept = own.isEmpty() ? null : byFirstPassage.get(own.get(0));
      releases.add(
          kept != null
                  && kept.isDraft() == starts.isEmpty()
                  && own.equals(kept.passages().list())
                  && Objects.equals(heading, kept.heading())
              ? kept
              : new Release(heading, starts.isEmpty(), own));
    }
    return releases;
  }

  /** Null for a draft, and for the text above the first release. */
  public @Nullable ReleaseHeading heading() {
    return heading;
  }

  public @Nullable Version version() {
    return heading == null ? null : heading.version();
  }

  /** The package that it belongs to, in lower case. Empty if the file's headings name none. */
  public String packageName() {
    return heading == null ? "" : heading.packageName();
  }

  /** Null if it has no version. */
  public @Nullable ReleaseId id() {
    Version version = version();
    return version == null ? null : new ReleaseId(packageName(), version);
  }

  /** Its version as the heading writes it, such as {@code v1.2.0} or {@code Unreleased}. */
  public String name() {
    return heading == null ? "the draft" : heading.name().of(head().source());
  }

  /** Where its heading links to, directly or through a definition. */
  public @Nullable String url(Definitions definitions) {
    Link link = heading == null ? null : heading.link();
    return link == null ? null : definitions.urlOf(head(), link);
  }

  /** Whether it is the title, introduction and table of contents above the first release. */
  public boolean isPreamble() {
    return heading == null && !draft;
  }

  /** Whether it is a whole file that has no release heading. */
  public boolean isDraft() {
    return draft;
  }

  /** Whether it is work that has not been released: Unreleased, or a draft. */
  public boolean isPending() {
    return isDraft() || (heading != null && heading.pending());
  }

  /** Whether it has the generator's headings or SIG lists, and so one entry for each PR. */
  public boolean isKubernetesStyle() {
    return kubernetesStyle;
  }

  public int length() {
    return length;
  }

  public Passages passages() {
    return passages;
  }

  /** Its first passage, which is its heading if it has one. */
  public Passage head() {
    return passages.get(0);
  }

  /** The indexes of the passages that {@link Passage#shapesOutline shape the outline}. */
  public List<Integer> frame() {
    return frame;
  }

  /** In the order of the text, the release's own section first. */
  public List<Section> sections() {
    return sections;
  }

  /** In the order of the text, nested ones included. */
  public List<Entry> entries() {
    return entries;
  }

  /** Empty if it has only lines of {@code =======}, which is also how v10.0.0 is underlined. */
  public List<ConflictMarker> conflictMarkers() {
    return hasConflict ? markerLines : List.of();
  }

  /**
   * Every line that looks like a marker. Only the whole file shows which are part of a conflict.
   */
  List<ConflictMarker> markerLines() {
    return markerLines;
  }

  /** Equal for releases of one version whose entries, one for one, cite the same numbers. */
  public long citationsDigest() {
    long digest = citationsDigest;
    if (digest == 0) {
      digest = Hashes.add(name().hashCode(), isPending() ? 1 : 0);
      digest = Hashes.add(digest, packageName().hashCode());
      for (int i = 0; i < entries.size(); i++) {
        List<Reference> citations = entries.get(i).citations();
        for (int c = 0; c < citations.size(); c++) {
          digest = Hashes.add(digest, ((long) i << 32) + citations.get(c).number());
        }
      }
      citationsDigest = digest;
    }
    return digest;
  }

  public String slice(Span span) {
    return passages.slice(span.start(), span.end());
  }

  /** The innermost section that holds {@code offset}. */
  public Section sectionAt(int offset) {
    return sections.get(
        Offsets.lastAtOrBefore(sections, section -> section.span().start(), offset));
  }

  /** The innermost entry that holds {@code offset}. */
  public @Nullable Entry entryAt(int offset) {
    return entryOfPassage(passages.indexAt(offset));
  }

  /** The innermost entry that holds the passage with that index. */
  public @Nullable Entry entryOfPassage(int passage) {
    int index = Offsets.lastAtOrBefore(entries, Entry::firstIndex, passage);
    Entry entry = index < 0 ? null : entries.get(index);
    while (entry != null && entry.lastIndex() < passage) {
      entry = entry.parent();
    }
    return entry;
  }

  private void close(Section section, int end) {
    section.close(
        end,
        section.listsEntries() ? EntryReader.read(passages, section, end, entries) : List.of());
    sections.add(section);
  }

  private static Section parentFor(Heading heading, Section previous) {
    Section parent = previous;
    for (Section outer = parent.parent();
        outer != null && parent.level() >= heading.level();
        outer = parent.parent()) {
      parent = outer;
    }
    return parent;
  }
}
