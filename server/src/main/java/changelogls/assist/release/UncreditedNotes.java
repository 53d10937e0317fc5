package changelogls.assist.release;

import changelogls.assist.OpenChangelog;
import changelogls.facts.Footprint;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.PassageWords;
import changelogls.model.Placeholders;
import changelogls.model.Release;
import changelogls.model.release.ReleaseId;
import changelogls.prose.Wording;
import changelogls.write.Template;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The notes since the last tag that cite only an issue, or nothing at all. */
final class UncreditedNotes {
  private final Set<Long> wordings = new HashSet<>();
  private boolean any;

  UncreditedNotes(OpenChangelog opened) {
    History history = opened.facts().history().orElseThrow();
    for (Release release : untagged(opened.changelog(), history)) {
      // Some projects write their notes as paragraphs.
      any |= release.entries().isEmpty() && !Template.isAllThatIsIn(release);
      for (Entry entry : release.entries()) {
        if (!Placeholders.is(entry) && !isCredited(entry, history)) {
          any = true;
          wordings.add(entry.head().wording().key());
        }
      }
    }
  }

  /**
   * Whether one of them is likely to be the entry of a pull request that the file does not name.
   */
  boolean cover(PullRequestTitle title, Footprint footprint) {
    if (!any || footprint.wroteNote()) {
      return any;
    }
    Wording wording = PassageWords.wording(title.description());
    return wording.isDistinctive() && wordings.contains(wording.key());
  }

  private static boolean isCredited(Entry entry, History history) {
    return entry.citations().stream()
            .anyMatch(cited -> cited.number() > 0 && history.unreleased(PrId.own(cited.number())))
        || (entry.parent() != null && isCredited(entry.parent(), history));
  }

  /** Some projects write under the next version's heading, without marking it as pending. */
  private static List<Release> untagged(Changelog changelog, History history) {
    List<Release> releases = new ArrayList<>(changelog.pendingReleases());
    if (releases.isEmpty()) {
      ReleaseId newest = changelog.current().id();
      if (newest != null && history.tag(newest).isEmpty()) {
        releases.add(changelog.current());
      }
    }
    return releases;
  }
}
