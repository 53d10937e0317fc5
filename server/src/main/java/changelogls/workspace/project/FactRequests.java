package changelogls.workspace.project;

import changelogls.config.Settings;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.lint.Citations;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.Reference;
import changelogls.model.release.ReleaseId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Says what a changelog wants to know. This walks the whole file, so no keystroke calls it. */
public final class FactRequests {
  private FactRequests() {}

  public static FactRequest of(
      Path file, Changelog changelog, Settings settings, FactAccess access) {
    List<FactRequest.CitingRelease> releases = new ArrayList<>();
    List<FactRequest.ReleaseEntries> entries = new ArrayList<>();
    for (Release pending : changelog.pendingReleases()) {
      releases.add(new FactRequest.CitingRelease(null, cited(pending, changelog)));
      if (!pending.isDraft()) {
        entries.add(new FactRequest.ReleaseEntries(null, heads(pending)));
      }
    }
    for (Release release : changelog.published()) {
      ReleaseId id = release.id();
      if (id != null) {
        releases.add(new FactRequest.CitingRelease(id, cited(release, changelog)));
        entries.add(new FactRequest.ReleaseEntries(id, heads(release)));
      }
    }
    OwnRepository own = OwnRepository.of(changelog, settings.repository());
    return new FactRequest(file, own, releases, entries, access.optionsFor(settings));
  }

  private static List<Passage> heads(Release release) {
    List<Passage> heads = new ArrayList<>(release.entries().size());
    for (Entry entry : release.entries()) {
      heads.add(entry.head());
    }
    return heads;
  }

  /** Both numbers of a link that shows one and leads to another. */
  private static List<PrId> cited(Release release, Changelog changelog) {
    List<PrId> cited = new ArrayList<>();
    for (Passage passage : release.passages().list()) {
      for (Reference reference : passage.references()) {
        PrId id = Citations.idOf(passage, reference, changelog.definitions(), Facts.NONE);
        if (id != null && !reference.isDefinition()) {
          cited.add(id);
          int shown = Citations.otherNumberShown(reference, id);
          if (shown > 0) {
            cited.add(new PrId(id.repository(), shown));
          }
        }
      }
    }
    return cited;
  }
}
