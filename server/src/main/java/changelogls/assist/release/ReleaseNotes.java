package changelogls.assist.release;

import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One release's notes as a text of their own. */
public final class ReleaseNotes {
  private ReleaseNotes() {}

  /**
   * Null if the file has no such release.
   *
   * @param name a version, or "unreleased"; null for the newest release, or a draft
   */
  public static @Nullable String of(Changelog changelog, @Nullable String name) throws Refusal {
    Release release = find(changelog, name);
    if (release == null) {
      return null;
    }
    if (!release.conflictMarkers().isEmpty()) {
      throw new Refusal(release.name() + " has a merge conflict; resolve that first");
    }
    List<Passage> passages = release.passages().list();
    int start = release.isDraft() ? 0 : 1;
    int end = endOfNotes(release);
    while (start < end && passages.get(start).kind() == Block.Kind.FILLER) {
      start++;
    }
    List<Passage> notes = passages.subList(start, Math.max(start, end));
    String text = notes.stream().map(Passage::source).collect(Collectors.joining()).stripTrailing();
    String definitions = definitionsFor(notes, changelog);
    String all = definitions.isEmpty() ? text : text + "\n\n" + definitions;
    return all.lines().map(line -> line + "\n").collect(Collectors.joining());
  }

  private static @Nullable Release find(Changelog changelog, @Nullable String name) throws Refusal {
    if (name != null && name.equalsIgnoreCase("unreleased")) {
      return changelog.pending();
    }
    List<Timeline> timelines = Timeline.of(changelog);
    if (name == null) {
      return timelines.stream()
          .flatMap(timeline -> timeline.published().stream())
          .findFirst()
          .map(PlacedRelease::release)
          .orElse(changelog.releases().get(0).isDraft() ? changelog.releases().get(0) : null);
    }
    ReleaseName wanted = ReleaseName.parse(name);
    List<PlacedRelease> found =
        timelines.stream()
            .flatMap(timeline -> timeline.all().stream())
            .filter(wanted::names)
            .toList();
    List<PlacedRelease> plain =
        found.stream().filter(release -> release.heading().product().isEmpty()).toList();
    List<PlacedRelease> best = plain.isEmpty() ? found : plain;
    if (best.size() > 1) {
      throw new Refusal(
          name + " has " + best.size() + " headings; name it with its package, or merge them");
    }
    return best.isEmpty() ? null : best.get(0).release();
  }

  /** Before what belongs to the next release or to the whole file. */
  private static int endOfNotes(Release release) {
    int end = release.passages().size();
    List<Section> sections = release.sections();
    for (int i = sections.size() - 1;
        i > 0
            && Emptiness.headsNextRelease(sections.get(i), release)
            && sections.get(i).entries().isEmpty();
        i--) {
      end = release.passages().indexAt(sections.get(i).span().start());
    }
    while (end > 0 && !Emptiness.isVisible(release.passages().get(end - 1))) {
      end--;
    }
    return end;
  }

  /** Without them, the notes' labelled links would be plain text wherever they are pasted. */
  private static String definitionsFor(List<Passage> notes, Changelog changelog) {
    Set<Passage> needed = new LinkedHashSet<>();
    for (Passage passage : notes) {
      for (Link link : passage.links()) {
        Passage definition =
            link.hasUrl() ? null : changelog.definitions().find(link.target().of(passage.source()));
        if (definition != null) {
          needed.add(definition);
        }
      }
    }
    notes.forEach(needed::remove);
    return needed.stream()
        .map(definition -> definition.source().strip())
        .collect(Collectors.joining("\n"));
  }
}
