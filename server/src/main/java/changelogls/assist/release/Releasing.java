package changelogls.assist.release;

import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Passages;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Target;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.ReleaseLink;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.model.release.VersionToken;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.LinkEdits;
import changelogls.write.PendingRelease;
import changelogls.write.ReleaseHeadingText;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns pending work into a release, in the form of the file's other releases. */
public final class Releasing {
  private final Changelog changelog;
  private final Timeline timeline;
  private final PlacedRelease pending;
  private final ReleaseLink.Finder links;

  private Releasing(Changelog changelog, Timeline timeline, PlacedRelease pending) {
    this.changelog = changelog;
    this.timeline = timeline;
    this.pending = pending;
    this.links = new ReleaseLink.Finder(changelog);
  }

  /**
   * The edits that release the file's pending work.
   *
   * @param name the version, with its package where the file has several
   * @param date null for {@code today}, and then only if the file dates its releases
   */
  public static List<Edit> edits(
      Changelog changelog, String name, @Nullable LocalDate date, LocalDate today) throws Refusal {
    ReleaseId wanted = idOf(name);
    List<Releasing> all = candidates(changelog);
    List<Timeline> named = Timeline.named(changelog, wanted.packageName());
    List<Releasing> fitting = new ArrayList<>(all);
    // A file that has no release yet may get its first one under any name.
    fitting.removeIf(one -> !named.contains(one.timeline) && !changelog.published().isEmpty());
    if (fitting.size() > 1) {
      fitting.removeIf(one -> !one.isPlannedAs(wanted.version()));
      if (fitting.size() != 1) {
        throw new Refusal(
            "it has several pending releases; pick one in the editor, or name the version with its package");
      }
    }
    if (fitting.isEmpty()) {
      throw new Refusal(
          "it has no pending release"
              + (all.isEmpty() ? ", such as \"## Unreleased\"" : " of that package"));
    }
    return fitting.get(0).edits(name, date == null ? today : date, date != null);
  }

  /** Reads a version as a person gives it: {@code 1.2.0}, {@code v1.2.0} or {@code app@1.2.0}. */
  static ReleaseId idOf(String name) throws Refusal {
    ReleaseId id = ReleaseId.parse(name);
    if (id == null) {
      throw new Refusal("\"" + name + "\" is no version; give one such as 1.2.0");
    }
    return id;
  }

  private boolean isPlannedAs(Version version) {
    Version planned = pending.version();
    return planned != null
        && (planned.isInDevelopment()
            ? planned.compareNumbers(version) == 0
            : planned.isSameAs(version));
  }

  /** One for each pending release. */
  public static List<Releasing> candidates(Changelog changelog) throws Refusal {
    if (!changelog.conflicts().isEmpty()) {
      throw new Refusal("it has a merge conflict; resolve that first");
    }
    List<Releasing> candidates = new ArrayList<>();
    for (Timeline timeline : changelog.timelines()) {
      for (PlacedRelease pending : timeline.pending()) {
        candidates.add(new Releasing(changelog, timeline, pending));
      }
    }
    return candidates;
  }

  public Timeline timeline() {
    return timeline;
  }

  public PlacedRelease pending() {
    return pending;
  }

  public List<Edit> edits(String name, LocalDate date, boolean dateAnyway) throws Refusal {
    Version version = idOf(name).version();
    for (PlacedRelease release : timeline.published()) {
      Version released = release.version();
      if (released != null && released.isSameAs(version)) {
        throw new Refusal("it already has " + release.name());
      }
    }
    if (Emptiness.hasNoNotes(pending.release())) {
      throw new Refusal("there is nothing under " + pending.name() + " to release");
    }
    refuseIfBehind(version, dateAnyway ? date : null);
    PlacedRelease model = model();
    String url = url(model, version);
    ReleaseHeadingText form =
        new ReleaseHeadingText(version, changelog.style().date(date, timeline), url);
    String heading = model == null ? form.first(pending, name) : form.like(model, dateAnyway);

    List<Edit> edits = new ArrayList<>();
    ReleaseLink pendingLink = links.of(pending);
    Edit relink = pendingLink == null ? null : relink(pendingLink, version);
    boolean inline = pendingLink != null && pendingLink.definition() == null;
    if (relink != null && !inline && pending.version() == null) {
      edits.add(relink);
    }
    edits.addAll(
        new PendingRelease(changelog, pending)
            .replaceHeading(heading, inline ? relink : null, timeline.isOldestFirst()));
    String label = ReleaseHeadingText.labelOf(heading);
    Edit definition = label == null || url == null ? null : define(label, url, model);
    if (definition != null) {
      edits.add(definition);
    }
    edits.addAll(closeRangesInText(version));
    return edits;
  }

  /** A typo in the version or the date would be written into headings and links. */
  private void refuseIfBehind(Version version, @Nullable LocalDate date) throws Refusal {
    PlacedRelease previous = timeline.predecessorOfNew(version);
    List<Version> versions =
        timeline.published().stream().map(PlacedRelease::version).filter(Objects::nonNull).toList();
    if (!versions.isEmpty() && versions.stream().allMatch(other -> other.compareTo(version) > 0)) {
      throw new Refusal(version + " is lower than every release that it has");
    }
    LocalDate previousDay = previous == null ? null : previous.day();
    if (previous != null && previousDay != null && date != null && date.isBefore(previousDay)) {
      throw new Refusal(date + " is before the date of " + previous.name());
    }
  }

  /** A "Full Changelog" line among the notes leads to HEAD, and must now lead to the new tag. */
  private List<Edit> closeRangesInText(Version version) {
    List<Edit> edits = new ArrayList<>();
    Passages passages = pending.release().passages();
    for (int i = 1; i < passages.size(); i++) {
      for (Reference reference : passages.get(i).references()) {
        Target target = reference.target();
        Span from =
            target == null || !target.id().endsWith("...HEAD")
                ? null
                : VersionToken.find(target.id().replace("...HEAD", ""), null);
        if (target != null && from != null && !reference.isDefinition()) {
          int end = pending.origin() + passages.start(i) + target.idSpan().end();
          edits.add(
              new Edit(
                  new Span(end - "HEAD".length(), end),
                  target.id().substring(0, from.start()) + version));
        }
      }
    }
    return edits;
  }

  /** The newest release; one of the pending heading's level, where levels vary. */
  private @Nullable PlacedRelease model() {
    List<PlacedRelease> versioned =
        timeline.published().stream().filter(release -> release.version() != null).toList();
    return versioned.stream()
        .limit(Timeline.REACH)
        .filter(release -> release.level() == pending.level())
        .findFirst()
        .orElse(versioned.isEmpty() ? null : versioned.get(0));
  }

  /** A lone first release links to its tag, though later ones will link to ranges. */
  private @Nullable String url(@Nullable PlacedRelease model, Version version) {
    ReleaseLink own = links.of(pending);
    ReleaseLink example = model == null ? null : links.of(model);
    boolean ownIsRange = own != null && own.from() != null;
    if (example == null || (ownIsRange && timeline.published().size() == 1)) {
      example = own;
    }
    if (example == null) {
      return null;
    }
    PlacedRelease previous = timeline.predecessorOfNew(version);
    return example.urlFor(
        previous == null ? example.versionAt(example.from()) : previous.version(), version);
  }

  /** Makes the pending work's range start at the new release. */
  private static @Nullable Edit relink(ReleaseLink link, Version version) {
    Span from = link.from();
    String tag = link.tagOf(version);
    return from == null || tag == null ? null : new Edit(from.shift(link.origin()), tag);
  }

  private @Nullable Edit define(String label, String url, @Nullable PlacedRelease model) {
    ReleaseLink own = links.of(pending);
    Span ownLine = own == null ? null : own.definition();
    String line = LinkEdits.definition(label, url);
    if (ownLine != null && pending.version() != null) {
      return new Edit(ownLine, line);
    }
    if (changelog.definitions().find(label) != null) {
      return null;
    }
    ReleaseLink newest = model == null ? null : links.of(model);
    Span newestLine = newest == null ? null : newest.definition();
    if (newestLine == null) {
      return ownLine == null ? null : LinkEdits.defineBeside(changelog, ownLine, false, line);
    }
    boolean ascending =
        ownLine == null ? timeline.isOldestFirst() : ownLine.start() > newestLine.start();
    return LinkEdits.defineBeside(changelog, newestLine, !ascending, line);
  }
}
