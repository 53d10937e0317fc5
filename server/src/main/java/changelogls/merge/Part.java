package changelogls.merge;

import changelogls.model.Definitions;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Placeholders;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.Version;
import changelogls.syntax.Link;
import changelogls.text.Lines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A piece of one version of a changelog that a merge keeps, moves or drops as a whole. */
final class Part {
  static final Pattern KIND_OF_CHANGE =
      Pattern.compile(
          "(?i)\\b(add|break|bug|chang|deprecat|enhanc|feat|fix|improv|misc|new|other|remov|secur)");

  final PartKind kind;

  /** Equal in two versions for the same part: a release's version, a label, an entry's text. */
  final String key;

  /** Its own lines, without those of its children and without the last line break. */
  final String text;

  /** The line break and the blank lines after its text. */
  final String gap;

  private final List<Passage> passages;
  final @Nullable Part parent;
  final List<Part> children = new ArrayList<>(0);

  // Set by the PartReader, and never after.
  @Nullable Release release;
  @Nullable Entry entry;
  @Nullable Section section;
  @Nullable String title;
  boolean isCode;
  boolean pending;

  /** Its neighbours in the order of the text, at any depth. */
  @Nullable Part previous;

  @Nullable Part next;

  Part(PartKind kind, String name, List<Passage> passages, @Nullable Part parent) {
    String source = passages.stream().map(Passage::source).collect(Collectors.joining());
    this.kind = kind;
    this.key = kind.ordinal() + name;
    this.passages = passages;
    this.text = source.substring(0, Lines.endOfContent(source));
    this.gap = source.substring(text.length());
    this.parent = parent;
    if (parent != null) {
      parent.children.add(this);
      release = parent.release;
      pending = parent.pending;
    }
  }

  boolean sameAs(Part other) {
    return text.equals(other.text) && key.equals(other.key);
  }

  /** Its text, but of a heading only the title, which is the same with "##" and underlined. */
  String words() {
    return title != null ? title : text.strip();
  }

  /** Whether its headings only tell the kind of change, and none names what was changed. */
  boolean standsUnderKindsOnly() {
    for (Part outer = parent;
        outer != null && outer.kind != PartKind.RELEASE;
        outer = outer.parent) {
      if (!KIND_OF_CHANGE.matcher(outer.text).find()) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is there only for what stands under it. */
  boolean isHeading() {
    return kind == PartKind.RELEASE || kind == PartKind.SECTION;
  }

  /** Whether it is a heading or a label that takes in whatever follows it. */
  boolean opensBlock() {
    return kind == PartKind.SECTION && entry == null;
  }

  /** How many bullets it is nested in. */
  int depth() {
    return parent == null || parent.entry == null ? 0 : 1 + parent.depth();
  }

  boolean isPlaceholder() {
    return entry != null ? Placeholders.is(entry) : Placeholders.meaningOf(text) != null;
  }

  /** The numbers of the pull requests and issues that it cites. */
  Set<Integer> citedNumbers() {
    Set<Integer> numbers = new HashSet<>();
    if (entry != null) {
      entry.citations().forEach(reference -> numbers.add(reference.number()));
    }
    numbers.remove(0);
    return numbers;
  }

  /** The keys of the definitions that its links need. */
  Set<String> definitionsUsed() {
    Set<String> keys = new HashSet<>();
    for (Passage passage : passages) {
      for (Link link : passage.links()) {
        if (!link.hasUrl()) {
          String label = Definitions.normalize(link.target().of(passage.source()));
          keys.add(PartKind.DEFINITION.ordinal() + label);
        }
      }
    }
    return keys;
  }

  /** Whether both cite numbers, and none is in both. */
  boolean citesOtherNumbersThan(Part other) {
    Set<Integer> own = citedNumbers();
    Set<Integer> others = other.citedNumbers();
    return !own.isEmpty() && !others.isEmpty() && Collections.disjoint(own, others);
  }

  @Nullable Version version() {
    return release == null ? null : release.version();
  }

  boolean isPending() {
    return pending;
  }

  boolean isPendingHeading() {
    return kind == PartKind.RELEASE && pending && !text.isEmpty();
  }

  /** All parts below it, each before its children. */
  List<Part> descendants() {
    List<Part> all = new ArrayList<>();
    addDescendants(all);
    return all;
  }

  private void addDescendants(List<Part> all) {
    for (Part child : children) {
      all.add(child);
      child.addDescendants(all);
    }
  }
}
