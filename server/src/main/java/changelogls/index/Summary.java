package changelogls.index;

import changelogls.config.Settings;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.Repository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a changelog mentions and where: all that is kept of one that is not open. */
public final class Summary {
  public final String uri;
  public final String fileName;
  public final @Nullable String project;

  /** In the order of the file, with the line on which each starts. */
  public final List<ReleaseSummary> releases = new ArrayList<>();

  public final int[] firstLines;
  private final boolean newestFirst;

  /** Makes the summaries of a file that is being edited, each from the one before. */
  public static final class Maker {
    private IdentityHashMap<Release, ReleaseSummary> known = new IdentityHashMap<>();

    public synchronized Summary summarize(
        String uri, String fileName, Changelog changelog, Settings settings) {
      Summary summary = new Summary(uri, fileName, changelog, settings);
      IdentityHashMap<Release, ReleaseSummary> current = new IdentityHashMap<>();
      Map<String, Subject> shared = new HashMap<>();
      for (int i = 0; i < changelog.releases().size(); i++) {
        Release release = changelog.releases().get(i);
        ReleaseSummary kept = known.get(release);
        summary.releases.add(kept != null ? kept : ReleaseSummary.of(changelog, i, shared));
        summary.firstLines[i] = changelog.text().position(changelog.start(i)).line();
        current.put(release, summary.releases.get(i));
      }
      known = current;
      return summary;
    }
  }

  private Summary(String uri, String fileName, Changelog changelog, Settings settings) {
    Repository repository = OwnRepository.of(changelog, settings.repository()).withoutGit();
    this.uri = uri;
    this.fileName = fileName;
    this.project = repository == null ? null : repository.path();
    this.firstLines = new int[changelog.releases().size()];
    this.newestFirst = !changelog.isOldestFirst();
  }

  /** How many releases are newer than the one at {@code index}. */
  int age(int index) {
    return newestFirst ? index : releases.size() - 1 - index;
  }
}
