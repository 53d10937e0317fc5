package changelogls.workspace;

import changelogls.index.People;
import changelogls.index.Summary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The people of the other changelogs, which stay the same from one keystroke to the next. */
final class PeopleCache {
  private List<Summary> files = List.of();
  private @Nullable People people;

  synchronized People of(List<Summary> summaries) {
    if (people == null || !files.equals(summaries)) {
      files = summaries;
      people = new People(summaries);
    }
    return people;
  }
}
