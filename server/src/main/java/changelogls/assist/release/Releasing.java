package changelogls.assist.release;

import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.Passages;
import changelogls.model.Release;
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
import changelogls.write.Gathering;
import changelogls.write.LinkEdits;
import changelogls.write.PendingRelease;
import changelogls.write.ReleaseEdits;
import changelogls.write.ReleaseHeadingText;
import changelogls.write.Revision;
import changelogls.write.Template;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a release of the pending work, if there is any, in the form of the file's other releases.
 */
public final class Releasing {
  private final Changelog changelog;
  private final Timeline timeline;

  /** Null in a project that writes its notes when it releases. */
  private final @Nullable PlacedRelease pending;

  private final ReleaseLink.Finder links;

  public Releasing(Changelog changelog, Timeline timeline, @Nullable PlacedRelease pending) {
    this.changelog = changelog;
    this.timeline = timeline;
    this.pending = pending;
    this.links = new ReleaseLink.Finder(changelog);
  }

  static void refuseIfConflicted(Changelog changelog) throws Refusal {
    if (!changelog.conflicts().isEmpty()) {
      throw new Refusal("it has a merge conflict; resolve that first");
    }
  }

  /** Reads a version as a person gives it: {@code 1.2.0}, {@code v1.2.0} or {@code app@1.2.0}. */
  static ReleaseId idOf(String name) throws Refusal {
    ReleaseId id = ReleaseId.parse(name);
    if (id == null) {
      throw new Refusal("\"" + name + "\" is not a version; give one such as 1.2.0");
    }
    return id;
  }

  /** Whether the release would have no notes but those of its pre-releases. */
  public boolean lacksNotes() {
    return pending == null || Template.isAllThatIsIn(pending.release());
  }

  /** The pre-releases that led up to a final version, oldest first. */
  public List<Release> prereleasesOf(Version version) {
    List<Release> found = new ArrayList<>();
    for (PlacedRelease release : timeline.published()) {
      Version other = release.version();
      if (other != null
          && other.isPrerelease()
          && !version.isPrerelease()
          && other.compareNumbers(version) == 0) {
        found.add(0, release.release());
      }
    }
    return found;
  }

  /**
   * Makes the release in a revision that has reached this changelog, and returns it.
   *
   * @param dateAnyway whether to write the date even if the file's releases have none
   */
  public Release make(Revision revision, String name, LocalDate date, boolean dateAnyway)
      throws Refusal {
    Version version = idOf(name).version();
    for (PlacedRelease release : timeline.published()) {
      Version released = release.version();
      if (released != null && released.isSameAs(version)) {
        throw new Refusal("it already has " + release.name());
      }
    }
    refuseIfBehind(version, dateAnyway ? date : null);
    revision.apply(headingEdits(name, version, date, dateAnyway));
    int index = indexOf(version, revision.changelog());
    Gathering gathering = new Gathering(revision, index);
    prereleasesOf(version).forEach(gathering::copy);
    return revision.changelog().releases().get(index);
  }

  private int indexOf(Version version, Changelog edited) throws Refusal {
    for (Release release : edited.published()) {
      Version own = release.version();
      if (own != null
          && own.isSameAs(version)
          && (timeline.published().isEmpty()
              || release.packageName().equals(timeline.packageName()))) {
        return edited.indexOf(release);
      }
    }
    throw new Refusal("a heading for " + version + " would not be read as a release here");
  }

  private List<Edit> headingEdits(
      String name, Version version, LocalDate date, boolean dateAnyway) {
    PlacedRelease model = model();
    String url = url(model, version);
    ReleaseHeadingText form =
        new ReleaseHeadingText(version, changelog.style().date(date, timeline), url);
    String heading =
        model != null
            ? form.like(model, dateAnyway)
            : form.first(pending != null ? pending : timeline.published().get(0), name);
    List<Edit> edits = new ArrayList<>();
    if (pending == null) {
      edits.add(ReleaseEdits.add(changelog, timeline.packageName(), heading));
    } else {
      ReleaseLink pendingLink = pendingLink();
      Edit relink = pendingLink == null ? null : relink(pendingLink, version);
      boolean inline = pendingLink != null && pendingLink.definition() == null;
      if (relink != null && !inline && pending.version() == null) {
        edits.add(relink);
      }
      edits.addAll(
          new PendingRelease(changelog, pending)
              .replaceHeading(heading, inline ? relink : null, timeline.isOldestFirst()));
      edits.addAll(closeRangesInText(pending, version));
    }
    String label = ReleaseHeadingText.labelOf(heading);
    Edit definition = label == null || url == null ? null : define(label, url, model);
    if (definition != null) {
      edits.add(definition);
    }
    return edits;
  }

  private @Nullable ReleaseLink pendingLink() {
    return pending == null ? null : links.of(pending);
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
  private static List<Edit> closeRangesInText(PlacedRelease pending, Version version) {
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
        .filter(release -> pending == null || release.level() == pending.level())
        .findFirst()
        .orElse(versioned.isEmpty() ? null : versioned.get(0));
  }

  /** A lone first release links to its tag, though later ones will link to ranges. */
  private @Nullable String url(@Nullable PlacedRelease model, Version version) {
    ReleaseLink own = pendingLink();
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
    ReleaseLink own = pendingLink();
    Span ownLine = own == null ? null : own.definition();
    String line = LinkEdits.definition(label, url);
    if (ownLine != null && pending != null && pending.version() != null) {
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
