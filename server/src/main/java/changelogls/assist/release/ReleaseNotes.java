package changelogls.assist.release;

import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.model.release.VersionToken;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Span;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One release's notes as a text of their own. */
public final class ReleaseNotes {
  private static final String UNRELEASED = "unreleased";

  private ReleaseNotes() {}

  /** Without the heading, and with the link definitions that they use. */
  public static String of(Changelog changelog, Release release) throws Refusal {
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

  /**
   * Null if the file has no such release.
   *
   * @param name a version, or "unreleased"; null for the newest release, or a draft
   * @param file where the changelog lies, if anywhere; its path may name the package or version
   */
  public static @Nullable Release find(
      Changelog changelog, @Nullable String name, @Nullable Path file) throws Refusal {
    Release first = changelog.releases().get(0);
    if (name == null) {
      return changelog.timelines().stream()
          .flatMap(timeline -> timeline.published().stream())
          .findFirst()
          .map(PlacedRelease::release)
          .orElse(first.isDraft() ? first : null);
    }
    if (name.equalsIgnoreCase(UNRELEASED)) {
      return only(name, changelog.pendingReleases());
    }
    if (name.toLowerCase(Locale.ROOT).endsWith("@" + UNRELEASED)) {
      String packageName = name.substring(0, name.lastIndexOf('@')).toLowerCase(Locale.ROOT);
      return only(
          name, releasesOf(changelog, packageName, file).filter(Release::isPending).toList());
    }
    ReleaseId wanted = Releasing.idOf(name);
    if (first.isDraft()) {
      return isDraftOf(wanted.version(), changelog, file) ? first : null;
    }
    List<Release> all = releasesOf(changelog, wanted.packageName(), file).toList();
    List<BiPredicate<Version, Version>> closestFirst =
        List.of(Version::equals, Version::isSameAs, Version::includes);
    for (BiPredicate<Version, Version> matches : closestFirst) {
      List<Release> found =
          all.stream()
              .filter(one -> one.version() != null && matches.test(one.version(), wanted.version()))
              .toList();
      if (!found.isEmpty()) {
        return only(name, found);
      }
    }
    return null;
  }

  /** In a monorepo, a package's changelog may be known only by the folder that it lies in. */
  private static Stream<Release> releasesOf(
      Changelog changelog, String packageName, @Nullable Path file) {
    List<Timeline> timelines = Timeline.named(changelog, packageName);
    Path folder = file == null ? null : file.toAbsolutePath().normalize().getParent();
    if (timelines.isEmpty()
        && folder != null
        && ReleaseId.isSamePackage(String.valueOf(folder.getFileName()), packageName)) {
      timelines = changelog.timelines().stream().filter(t -> t.packageName().isEmpty()).toList();
    }
    return timelines.stream().flatMap(t -> t.all().stream()).map(PlacedRelease::release);
  }

  /** Notes for one release often have its version only in their title or their file's name. */
  private static boolean isDraftOf(Version wanted, Changelog changelog, @Nullable Path file) {
    String stem = file == null ? "" : String.valueOf(file.getFileName());
    stem = stem.replaceFirst("(?i)([-_.](release|notes|changelog|changes))*(\\.[a-z]+)?$", "");
    // "Changes since 1.1" names the release before.
    String title = changelog.title().replaceFirst("(?i)\\b(since|from)\\b.*", "");
    for (String text : List.of(title, stem)) {
      Span token = VersionToken.find(text, null);
      if (token != null && new Version(token.of(text)).isSameAs(wanted)) {
        return true;
      }
    }
    return false;
  }

  /** A name without a package means the file's main package, if that has such a release. */
  private static @Nullable Release only(String name, List<Release> found) throws Refusal {
    List<Release> plain = found.stream().filter(one -> one.packageName().isEmpty()).toList();
    List<Release> best = plain.isEmpty() ? found : plain;
    if (best.stream().map(Release::packageName).distinct().count() > 1) {
      throw new Refusal(
          "several packages have %s; name one, as in %s@%s"
              .formatted(name, best.get(0).packageName(), name));
    }
    if (best.size() > 1 && !best.get(0).isPending()) {
      throw new Refusal(name + " has " + best.size() + " headings; merge them first");
    }
    return best.isEmpty() ? null : best.get(0);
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
      end = sections.get(i).firstIndex();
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
        Passage definition = changelog.definitions().find(passage, link);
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
