package changelogls.merge;

import changelogls.merge.Part.Kind;
import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Emptiness;
import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.PassageWords;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Version;
import changelogls.syntax.Block;
import changelogls.text.Lines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a changelog into a tree of parts, which in order give its text back byte for byte. */
final class PartReader {
  /** A longer line that ends in a colon is a sentence, which belongs to one release. */
  private static final int MAX_LABEL_LENGTH = 40;

  private final Part file = new Part(Kind.FILE, "", "", "", null);
  private Part latest = file;

  private PartReader() {}

  static Part read(Changelog changelog) {
    PartReader reader = new PartReader();
    List<Release> releases = changelog.releases();
    if (releases.get(0).heading() != null) {
      reader.add(Kind.RELEASE, "", "", reader.file);
    }
    for (int i = 0; i < releases.size(); i++) {
      reader.readRelease(releases.get(i), i == releases.size() - 1);
    }
    return reader.file;
  }

  private void readRelease(Release release, boolean endsFile) {
    Passages passages = release.passages();
    boolean headed = release.heading() != null;
    Part part = add(Kind.RELEASE, keyOf(release), headed ? passages.get(0).source() : "", file);
    part.release = release;
    int end = passages.size();
    while (end > 1 && belongsToFile(release, end - 1, endsFile)) {
      end--;
    }
    readSection(release, release.sections().get(0), part, headed ? 1 : 0, end);
    for (int i = end; i < passages.size(); i++) {
      addPassage(passages.get(i), file);
    }
  }

  /** What stands between two releases, or closes the file, stays there when a release is made. */
  private static boolean belongsToFile(Release release, int index, boolean endsFile) {
    Passage passage = release.passages().get(index);
    return !Emptiness.isVisible(passage)
        && (endsFile || passage.kind() != Block.Kind.DEFINITION)
        && release.entryAt(release.passages().start(index)) == null;
  }

  private static String keyOf(Release release) {
    ReleaseHeading heading = release.heading();
    if (heading == null) {
      return "";
    }
    Version version = heading.version();
    String name = version == null ? release.name() : version.toString();
    return release.packageName() + " " + (release.isPending() ? "" : name);
  }

  /** Returns the index of the first passage after the section. */
  private int readSection(Release release, Section section, Part part, int from, int limit) {
    int at = from + section.body().size();
    readBody(release, part, from, Math.min(at, limit));
    for (Section inner : section.subsections()) {
      Part heading = add(Kind.SECTION, inner.key(), release.passages().get(at).source(), part);
      at = readSection(release, inner, heading, at + 1, limit);
    }
    return at;
  }

  private void readBody(Release release, Part section, int from, int to) {
    Part owner = section;
    for (int at = from; at < to; at++) {
      Entry entry = entryAt(release, at);
      Passage passage = release.passages().get(at);
      if (entry != null) {
        at = readEntry(release, entry, owner);
      } else if (isLabel(passage)) {
        owner = add(Kind.SECTION, Heading.keyOf(passage.source()), passage.source(), section);
      } else {
        addPassage(passage, owner);
      }
    }
  }

  /** Returns the index of the entry's last passage. */
  private int readEntry(Release release, Entry entry, Part parent) {
    Passages passages = release.passages();
    int first = entry.firstIndex();
    int nested =
        entry.children().isEmpty() ? entry.lastIndex() + 1 : entry.children().get(0).firstIndex();
    String source = passages.slice(passages.start(first), passages.start(nested));
    boolean label = nested == first + 1 && (isLabel(entry.head()) || namesAGroup(entry));
    StringBuilder key = new StringBuilder();
    for (int at = first; at < nested; at++) {
      key.append(passages.get(at).normalized()).append('\n');
    }
    Part part = add(label ? Kind.SECTION : Kind.ENTRY, key.toString(), source, parent);
    part.entry = entry;
    for (int at = nested; at <= entry.lastIndex(); at++) {
      Entry child = entryAt(release, at);
      if (child != null) {
        at = readEntry(release, child, part);
      } else {
        addPassage(passages.get(at), part);
      }
    }
    return entry.lastIndex();
  }

  /** The entry whose bullet is the passage at {@code index}. */
  private static @Nullable Entry entryAt(Release release, int index) {
    Entry entry = release.entryAt(release.passages().start(index));
    return entry != null && entry.firstIndex() == index ? entry : null;
  }

  /** A bullet such as "Command line", with the entries on that subject nested in it. */
  private static boolean namesAGroup(Entry entry) {
    return !entry.children().isEmpty()
        && entry.citations().isEmpty()
        && !PassageWords.wording(entry.head().normalized()).isDistinctive();
  }

  private static boolean isLabel(Passage passage) {
    String text = passage.block().text().of(passage.source());
    return text.length() <= MAX_LABEL_LENGTH
        && passage.mentions().isEmpty()
        && (text.endsWith(":") || (text.startsWith("**") && text.endsWith("**")));
  }

  private void addPassage(Passage passage, Part parent) {
    String source = passage.source();
    if (passage.kind() == Block.Kind.DEFINITION && !passage.links().isEmpty()) {
      String label = passage.links().get(0).text().of(source);
      add(Kind.DEFINITION, Definitions.normalize(label), source, parent);
    } else {
      add(Kind.OTHER, source.strip(), source, parent);
    }
  }

  private Part add(Kind kind, String key, String source, Part parent) {
    int end = Lines.end(source, Lines.trimmedEnd(source, 0, source.length()));
    Part part =
        new Part(
            kind, kind.ordinal() + key, source.substring(0, end), source.substring(end), parent);
    if (end > 0) {
      part.previous = latest;
      latest.next = part;
      latest = part;
    }
    return part;
  }
}
