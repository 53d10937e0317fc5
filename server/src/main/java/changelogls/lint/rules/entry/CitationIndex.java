package changelogls.lint.rules.entry;

import changelogls.lint.Cache;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Hashes;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where each number is cited in a file's final releases. It holds indexes alone, so it stays true
 * while entries are reworded, and is built again only when a citation or a release changes.
 */
final class CitationIndex {
  /** An entry's place: its release's index in the file, and its own in that release. */
  record Place(int release, int entry, int number) {
    Entry in(Changelog changelog) {
      return changelog.releases().get(release).entries().get(entry);
    }
  }

  /** A number that an earlier release of the same minor line cites too. */
  record Repeat(Place later, Place earlier) {}

  private final Map<String, Map<Integer, List<Place>>> placesByPackage = new HashMap<>();
  private final List<Repeat> repeats = new ArrayList<>();

  private CitationIndex(Changelog changelog) {
    for (Timeline timeline : changelog.timelines()) {
      Map<Integer, List<Place>> places = new HashMap<>();
      placesByPackage.put(timeline.packageName(), places);
      Map<String, Map<Integer, Place>> firstByLine = new HashMap<>();
      Set<Version> versions = new HashSet<>();
      for (int i = timeline.published().size() - 1; i >= 0; i--) {
        PlacedRelease release = timeline.published().get(i);
        Version version = release.version();
        // A version's second heading is one fault, which duplicate-release reports.
        if (version == null || (!version.isPrerelease() && versions.add(version))) {
          String line = version == null ? release.name() : version.line();
          add(release, places, firstByLine.computeIfAbsent(line, l -> new HashMap<>()));
        }
      }
    }
  }

  static CitationIndex of(Changelog changelog, Cache cache) {
    int count = changelog.releases().size();
    List<Timeline> timelines = changelog.timelines();
    long[] digests = new long[count + timelines.size()];
    // A heading's level or date decides whether a release counts, and which is the earlier.
    for (int i = 0; i < timelines.size(); i++) {
      for (PlacedRelease release : timelines.get(i).published()) {
        digests[count + i] = Hashes.add(digests[count + i], release.index());
      }
    }
    for (int i = 0; i < count; i++) {
      Release release = changelog.releases().get(i);
      long cited =
          release.isPending() ? release.packageName().hashCode() : release.citationsDigest();
      // The levels decide whether a heading stands for a release or for a series of them.
      Heading heading = release.sections().get(0).heading();
      digests[i] = Hashes.add(cited, heading == null ? 0 : heading.level());
    }
    // Unlike an array, a buffer is compared by its content.
    return cache.get(
        "citation index", LongBuffer.wrap(digests), () -> new CitationIndex(changelog));
  }

  /** Oldest release first. */
  List<Place> placesOf(String packageName, int number) {
    return placesByPackage.getOrDefault(packageName, Map.of()).getOrDefault(number, List.of());
  }

  List<Repeat> repeats() {
    return repeats;
  }

  private void add(
      PlacedRelease placed, Map<Integer, List<Place>> places, Map<Integer, Place> firstInLine) {
    Release release = placed.release();
    int releaseIndex = placed.index();
    for (int e = 0; e < release.entries().size(); e++) {
      for (Reference reference : release.entries().get(e).citations()) {
        if (reference.number() > 0) {
          Place place = new Place(releaseIndex, e, reference.number());
          places.computeIfAbsent(place.number, number -> new ArrayList<>(1)).add(place);
          Place first = firstInLine.putIfAbsent(place.number, place);
          if (first != null && first.release != releaseIndex) {
            repeats.add(new Repeat(place, first));
          }
        }
      }
    }
  }
}
