package changelogls.model;

import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.style.Style;
import changelogls.syntax.Block;
import changelogls.syntax.ParsedText;
import changelogls.syntax.Reparser;
import changelogls.syntax.Splice;
import changelogls.text.Edit;
import changelogls.text.Offsets;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** An immutable, parsed changelog. An edit makes a new one that shares the untouched releases. */
public final class Changelog implements ParsedText {
  private final Text text;
  private final List<Release> releases;
  private final int[] starts;

  // Worked out on first use. Threads may race to do so, and come to equal values.
  private volatile @Nullable Definitions definitions;
  private volatile @Nullable List<Conflict> conflicts;
  private volatile @Nullable Style style;
  private volatile @Nullable List<Timeline> timelines;
  private volatile @Nullable IdentityHashMap<Release, Integer> indexes;

  private Changelog(Text text, List<Release> releases) {
    this.text = text;
    this.releases = releases;
    this.starts = new int[releases.size() + 1];
    for (int i = 0; i < releases.size(); i++) {
      starts[i + 1] = starts[i] + releases.get(i).length();
    }
  }

  public static Changelog parse(String source) {
    return parse(Text.of(source));
  }

  public static Changelog parse(Text text) {
    return new Changelog(text, Release.cut(read(Reparser.parse(text)), List.of()));
  }

  public Changelog edited(Edit edit) {
    Text newText = text.edited(edit);
    Splice splice = Reparser.reparse(this, edit, newText);
    List<Passage> added = read(splice.added());
    List<Passage> removed = removedBy(splice);
    // Only a change to a heading, even a bold line, or to the top of the file can move the bounds
    // of a release or give it another package.
    boolean reshaped = splice.start() == 0 || hasHeading(removed) || hasHeading(added);
    // Passages added just before a release's heading belong to the release above it.
    int first = indexAt(removed.isEmpty() ? splice.start() - 1 : splice.start());

    List<Passage> passages = new ArrayList<>();
    int from = reshaped ? 0 : first;
    int at = 0;
    for (int i = from; i <= (reshaped ? releases.size() - 1 : first); i++) {
      Passages own = releases.get(i).passages();
      if (i == first) {
        int offset = splice.start() - starts[i];
        at =
            passages.size()
                + (offset == releases.get(i).length() ? own.size() : own.indexAt(offset));
      }
      passages.addAll(own.list());
    }
    boolean redefined = Definitions.dependOn(removed) || Definitions.dependOn(added);
    passages.subList(at, at + removed.size()).clear();
    passages.addAll(at, added);

    List<Release> newReleases =
        reshaped ? Release.cut(passages, releases) : new ArrayList<>(releases);
    if (!reshaped) {
      Release old = releases.get(first);
      newReleases.set(first, new Release(old.heading(), old.isDraft(), passages));
    }
    Changelog edited = new Changelog(newText, newReleases);
    edited.definitions = redefined ? null : definitions;
    List<Timeline> known = timelines;
    edited.timelines = reshaped || known == null ? null : Timeline.carriedOver(known, edited);
    return edited;
  }

  @Override
  public Text text() {
    return text;
  }

  /** Never empty. The first has no heading if text stands before the first release heading. */
  public List<Release> releases() {
    return releases;
  }

  /** Where a release starts; for the number of releases, where the last one ends. */
  public int start(int index) {
    return starts[index];
  }

  /** Its unresolved merge conflicts, in the order of the text. */
  public List<Conflict> conflicts() {
    List<Conflict> known = conflicts;
    if (known == null) {
      known = Conflict.find(this);
      conflicts = known;
    }
    return known;
  }

  /** Whether a fence that is never closed turns the rest of the file into code. */
  public boolean endsInOpenFence() {
    return text.length() > 0 && blockAt(text.length() - 1).openFence() != null;
  }

  public int startOf(Release release) {
    return starts[indexOf(release)];
  }

  public int indexOf(Release release) {
    IdentityHashMap<Release, Integer> known = indexes;
    if (known == null) {
      known = new IdentityHashMap<>(releases.size());
      for (int i = 0; i < releases.size(); i++) {
        known.put(releases.get(i), i);
      }
      indexes = known;
    }
    return known.getOrDefault(release, -1);
  }

  public Span spanOf(Release release) {
    return new Span(0, release.length()).shift(startOf(release));
  }

  /** The release that holds {@code offset}; at the very end, the last. */
  public int indexAt(int offset) {
    return Offsets.indexAt(starts, releases.size(), offset);
  }

  public Release releaseAt(int offset) {
    return releases.get(indexAt(offset));
  }

  /** The innermost entry that holds {@code offset}. */
  public @Nullable Entry entryAt(int offset) {
    int index = indexAt(offset);
    return releases.get(index).entryAt(offset - starts[index]);
  }

  /** The passage that holds {@code offset}. In an empty file that is an empty passage. */
  public Passage passageAt(int offset) {
    int index = indexAt(offset);
    Passages passages = releases.get(index).passages();
    return passages.size() == 0
        ? new Passage(Block.filler(""))
        : passages.get(passages.indexAt(offset - starts[index]));
  }

  @Override
  public Block blockAt(int offset) {
    return passageAt(offset).block();
  }

  @Override
  public int blockStartAt(int offset) {
    int index = indexAt(offset);
    Passages passages = releases.get(index).passages();
    return starts[index] + passages.start(passages.indexAt(offset - starts[index]));
  }

  /** Visits every passage, with its offset in the file. */
  public void forEachPassage(ObjIntConsumer<Passage> visitor) {
    for (int r = 0; r < releases.size(); r++) {
      Passages passages = releases.get(r).passages();
      for (int i = 0; i < passages.size(); i++) {
        visitor.accept(passages.get(i), starts[r] + passages.start(i));
      }
    }
  }

  /** One for each package, in the order in which the file first names them. */
  public List<Timeline> timelines() {
    List<Timeline> known = timelines;
    if (known == null) {
      known = Timeline.of(this);
      timelines = known;
    }
    return known;
  }

  /** The timeline of the release's package. It is empty for a draft. */
  public Timeline timelineOf(Release release) {
    for (Timeline timeline : timelines()) {
      if (timeline.packageName().equals(release.packageName())) {
        return timeline;
      }
    }
    return Timeline.EMPTY;
  }

  /** The first heading, if it stands above all releases; otherwise empty. */
  public String title() {
    Release first = releases.get(0);
    return first.heading() == null && first.sections().size() > 1
        ? first.sections().get(1).title()
        : "";
  }

  /** All work that is not released yet, in the order of the text. Each package may have some. */
  public List<Release> pendingReleases() {
    List<Release> pending = new ArrayList<>(1);
    for (Release release : releases) {
      if (release.isPending()) {
        pending.add(release);
      }
    }
    return pending;
  }

  /** The pending release of the same package as {@code release}, or null if it has none. */
  public @Nullable Release pendingFor(Release release) {
    if (release.isPending()) {
      return release;
    }
    List<PlacedRelease> pending = timelineOf(release).pending();
    return pending.isEmpty() ? null : pending.get(0).release();
  }

  /** The releases that have been made, newest first, whichever way the file runs. */
  public List<Release> published() {
    List<Release> published = new ArrayList<>();
    for (Release release : releases) {
      if (release.heading() != null && !release.isPending()) {
        published.add(release);
      }
    }
    if (isOldestFirst()) {
      Collections.reverse(published);
    }
    return published;
  }

  /** Whether new releases are added at the bottom. In a monorepo, each package has its say. */
  public boolean isOldestFirst() {
    int votes = 0;
    for (Timeline timeline : timelines()) {
      votes += (timeline.all().size() - 1) * (timeline.isOldestFirst() ? 1 : -1);
    }
    return votes > 0;
  }

  /** The release that people are writing in: the pending one, or else the newest. */
  public Release current() {
    List<Release> pending = pendingReleases();
    return (pending.isEmpty() ? published() : pending).get(0);
  }

  /** The same instance for as long as no edit touches a definition. */
  public Definitions definitions() {
    Definitions known = definitions;
    if (known == null) {
      known = Definitions.of(releases);
      definitions = known;
    }
    return known;
  }

  public Style style() {
    Style known = style;
    if (known == null) {
      known = new Style(this);
      style = known;
    }
    return known;
  }

  private List<Passage> removedBy(Splice splice) {
    List<Passage> removed = new ArrayList<>();
    int at = splice.start();
    for (Block block : splice.removed()) {
      removed.add(passageAt(at));
      at += block.source().length();
    }
    return removed;
  }

  private static boolean hasHeading(List<Passage> passages) {
    for (Passage passage : passages) {
      if (passage.heading() != null) {
        return true;
      }
    }
    return false;
  }

  private static List<Passage> read(List<Block> blocks) {
    List<Passage> passages = new ArrayList<>(blocks.size());
    for (Block block : blocks) {
      passages.add(new Passage(block));
    }
    return passages;
  }
}
