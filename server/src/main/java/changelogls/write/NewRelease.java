package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Passages;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Target;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseLink;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a release's heading and links, in the form of the package's other releases. */
public final class NewRelease {
  private final Changelog changelog;
  private final Timeline timeline;

  /** Null in a project that writes its notes when it releases. */
  private final @Nullable PlacedRelease pending;

  private final Version version;
  private final @Nullable PlacedRelease model;
  private final @Nullable ReleaseLink modelLink;
  private final @Nullable ReleaseLink pendingLink;

  public NewRelease(
      Changelog changelog, Timeline timeline, @Nullable PlacedRelease pending, Version version) {
    this.changelog = changelog;
    this.timeline = timeline;
    this.pending = pending;
    this.version = version;
    this.model = model();
    ReleaseLink.Finder links = new ReleaseLink.Finder(changelog);
    this.modelLink = model == null ? null : links.of(model);
    this.pendingLink = pending == null ? null : links.of(pending);
  }

  /**
   * In the coordinates of the file.
   *
   * @param name what the heading says, if the file has no release with a version yet
   * @param dateAnyway whether to write the date even if the file's releases have none
   */
  public List<Edit> edits(String name, LocalDate date, boolean dateAnyway) {
    String url = url();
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
      Edit relink = pendingLink == null ? null : relink(pendingLink);
      boolean inline = pendingLink != null && pendingLink.definition() == null;
      if (relink != null && !inline && pending.version() == null) {
        edits.add(relink);
      }
      edits.addAll(
          new PendingRelease(changelog, pending)
              .replaceHeading(heading, inline ? relink : null, timeline.isOldestFirst()));
      edits.addAll(closeRangesInText(pending));
    }
    String label = ReleaseHeadingText.labelOf(heading);
    Edit definition = label == null || url == null ? null : define(label, url);
    if (definition != null) {
      edits.add(definition);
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
  private @Nullable String url() {
    boolean pendingIsRange = pendingLink != null && pendingLink.from() != null;
    ReleaseLink example =
        modelLink == null || (pendingIsRange && timeline.published().size() == 1)
            ? pendingLink
            : modelLink;
    if (example == null) {
      return null;
    }
    PlacedRelease previous = timeline.predecessorOfNew(version);
    return example.urlFor(
        previous == null ? example.versionAt(example.from()) : previous.version(), version);
  }

  /** Makes the pending work's range start at the new release. */
  private @Nullable Edit relink(ReleaseLink link) {
    Span from = link.from();
    String tag = link.tagOf(version);
    return from == null || tag == null ? null : new Edit(from.shift(link.origin()), tag);
  }

  /** A "Full Changelog" line among the notes leads to HEAD, and must now lead to the new tag. */
  private List<Edit> closeRangesInText(PlacedRelease pending) {
    List<Edit> edits = new ArrayList<>();
    Passages passages = pending.release().passages();
    for (int i = 1; i < passages.size(); i++) {
      for (Reference reference : passages.get(i).references()) {
        Target target = reference.target();
        if (target != null && target.id().endsWith("...HEAD") && !reference.isDefinition()) {
          int origin = pending.origin() + passages.start(i) + target.span().start();
          ReleaseLink link =
              ReleaseLink.parse(target.span().of(passages.get(i).source()), origin, null);
          String tag = link.tagOf(version);
          if (tag != null) {
            edits.add(new Edit(link.to().shift(origin), tag));
          }
        }
      }
    }
    return edits;
  }

  private @Nullable Edit define(String label, String url) {
    Span pendingLine = pendingLink == null ? null : pendingLink.definition();
    Span modelLine = modelLink == null ? null : modelLink.definition();
    String line = LinkEdits.definition(label, url);
    if (pendingLine != null && pending != null && pending.version() != null) {
      return new Edit(pendingLine, line);
    }
    if (changelog.definitions().find(label) != null) {
      return null;
    }
    if (modelLine == null) {
      return pendingLine == null
          ? null
          : LinkEdits.defineBeside(changelog, pendingLine, false, line);
    }
    boolean ascending =
        pendingLine == null ? timeline.isOldestFirst() : pendingLine.start() > modelLine.start();
    return LinkEdits.defineBeside(changelog, modelLine, !ascending, line);
  }
}
