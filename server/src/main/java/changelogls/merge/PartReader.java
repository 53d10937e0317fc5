package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Emptiness;
import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Labels;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.SuppressionComment;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Version;
import changelogls.syntax.Block;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts a changelog into a tree of parts, which in order give its text back byte for byte. */
final class PartReader {
  private final Set<Long> groups;
  private final @Nullable ReleaseId undated;
  private final Part file = new Part(PartKind.FILE, "", List.of(), null);
  private Part latest = file;

  private PartReader(Set<Long> groups, @Nullable ReleaseId undated) {
    this.undated = undated;
    this.groups = groups;
  }

  /**
   * Reads one version.
   *
   * @param undated a release that is pending for as long as it has no date
   */
  static Part read(Changelog changelog, Set<Long> groups, @Nullable ReleaseId undated) {
    PartReader reader = new PartReader(groups, undated);
    List<Release> releases = changelog.releases();
    if (releases.get(0).heading() != null) {
      reader.add(PartKind.RELEASE, "", List.of(), reader.file);
    }
    for (int i = 0; i < releases.size(); i++) {
      reader.readRelease(releases.get(i), i == releases.size() - 1);
    }
    return reader.file;
  }

  private void readRelease(Release release, boolean endsFile) {
    Passages passages = release.passages();
    boolean headed = release.heading() != null;
    boolean pending = release.isPending() || UndatedRelease.is(release, undated);
    List<Passage> head = headed ? List.of(release.head()) : List.of();
    Part part = add(PartKind.RELEASE, keyOf(release, pending), head, file);
    // Entries above the first release heading are pending too.
    part.pending = pending || release.isPreamble();
    part.release = release;
    part.title = headed ? titleOf(release.head()) : null;
    int end = passages.size();
    while (end > 1 && belongsToFile(release, end - 1, endsFile)) {
      end--;
    }
    readSection(release, release.sections().get(0), part, end);
    for (int i = end; i < passages.size(); i++) {
      addPassage(passages.get(i), file);
    }
  }

  /** What stands between two releases, or closes the file, stays there when a release is made. */
  private static boolean belongsToFile(Release release, int index, boolean endsFile) {
    Passage passage = release.passages().get(index);
    return !Emptiness.isVisible(passage)
        && (endsFile || passage.kind() != Block.Kind.DEFINITION)
        && release.entryOfPassage(index) == null;
  }

  private static String keyOf(Release release, boolean pending) {
    ReleaseHeading heading = release.heading();
    if (heading == null) {
      return "";
    }
    Version version = heading.version();
    String name = version == null ? release.name() : version.toString();
    return release.packageName() + " " + (pending ? "" : name);
  }

  private void readSection(Release release, Section section, Part part, int limit) {
    readBody(release, part, section.bodyIndex(), Math.min(section.bodyEndIndex(), limit));
    for (Section inner : section.subsections()) {
      Passage passage = release.passages().get(inner.firstIndex());
      Part heading = add(PartKind.SECTION, inner.key(), List.of(passage), part);
      heading.section = inner;
      heading.title = titleOf(passage);
      readSection(release, inner, heading, limit);
    }
  }

  private static @Nullable String titleOf(Passage passage) {
    Heading heading = passage.heading();
    return heading == null ? null : heading.level() + heading.span().of(passage.source());
  }

  private void readBody(Release release, Part section, int from, int to) {
    Part owner = section;
    for (int at = from; at < to; at++) {
      Entry entry = entryStartingAt(release, at);
      Passage passage = release.passages().get(at);
      Entry next = entry == null && at + 1 < to ? entryStartingAt(release, at + 1) : null;
      if (entry != null) {
        at = readEntry(release, entry, at, owner);
      } else if (next != null && SuppressionComment.isAboutNext(passage)) {
        at = readEntry(release, next, at, owner);
      } else if (Labels.isLabel(passage)
          && (at + 1 == to || release.passages().get(at + 1).kind() != Block.Kind.CODE)) {
        owner = add(PartKind.SECTION, Heading.keyOf(passage.source()), List.of(passage), section);
      } else {
        addPassage(passage, owner);
      }
    }
  }

  /** Returns the index of its last passage. The {@code first} may be a comment about the entry. */
  private int readEntry(Release release, Entry entry, int first, Part parent) {
    Passages passages = release.passages();
    int nested =
        entry.children().isEmpty() ? entry.lastIndex() + 1 : entry.children().get(0).firstIndex();
    List<Passage> own = passages.list().subList(first, nested);
    boolean label = nested == first + 1 && groups.contains(entry.head().fingerprint());
    StringBuilder key = new StringBuilder();
    own.forEach(passage -> key.append(passage.normalized()).append('\n'));
    Part part = add(label ? PartKind.SECTION : PartKind.ENTRY, key.toString(), own, parent);
    part.entry = entry;
    for (int at = nested; at <= entry.lastIndex(); at++) {
      Entry child = entryStartingAt(release, at);
      if (child != null) {
        at = readEntry(release, child, at, part);
      } else {
        addPassage(passages.get(at), part);
      }
    }
    return entry.lastIndex();
  }

  private static @Nullable Entry entryStartingAt(Release release, int index) {
    Entry entry = release.entryOfPassage(index);
    return entry != null && entry.firstIndex() == index ? entry : null;
  }

  private void addPassage(Passage passage, Part parent) {
    if (passage.kind() == Block.Kind.DEFINITION && !passage.links().isEmpty()) {
      String label = passage.links().get(0).text().of(passage.source());
      add(PartKind.DEFINITION, Definitions.normalize(label), List.of(passage), parent);
    } else {
      add(PartKind.OTHER, passage.source().strip(), List.of(passage), parent).isCode =
          passage.kind() == Block.Kind.CODE;
    }
  }

  private Part add(PartKind kind, String key, List<Passage> passages, Part parent) {
    Part part = new Part(kind, key, passages, parent);
    if (!part.text.isEmpty()) {
      part.previous = latest;
      latest.next = part;
      latest = part;
    }
    return part;
  }
}
