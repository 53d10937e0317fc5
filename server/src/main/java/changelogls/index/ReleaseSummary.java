package changelogls.index;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Credit;
import changelogls.model.release.Version;
import changelogls.text.Position;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one release mentions, without its text. Lines count from the release's heading, so a summary
 * stays true while other releases are edited.
 */
public record ReleaseSummary(
    String name, @Nullable Version version, boolean pending, List<Occurrence> occurrences) {

  /**
   * One place where the release names a PR, a person or a SIG.
   *
   * @param section the title of the heading above it
   * @param credited whether it says where an entry came from, and is not just named in prose
   */
  public record Occurrence(
      Subject subject, int line, int column, int length, String section, boolean credited) {}

  /**
   * @param shared one value for each person and SIG, since a file names the same few many times
   */
  static ReleaseSummary of(Changelog changelog, int index, Map<String, Subject> shared) {
    Release release = changelog.releases().get(index);
    Text text = changelog.text();
    int firstLine = text.position(changelog.start(index)).line();
    List<Occurrence> occurrences = new ArrayList<>();
    for (int i = 0; i < release.passages().size(); i++) {
      Passage passage = release.passages().get(i);
      List<NamedSpan> names = NamedSpan.in(passage);
      if (names.isEmpty()) {
        continue;
      }
      int start = release.passages().start(i);
      String section = release.sectionAt(start).title();
      Entry entry = release.entryOfPassage(i);
      for (NamedSpan named : names) {
        Subject subject = named.subject();
        Position at = text.position(changelog.start(index) + start + named.span().start());
        occurrences.add(
            new Occurrence(
                subject.number() > 0
                    ? subject
                    : shared.computeIfAbsent(subject.label(), label -> subject),
                at.line() - firstLine,
                at.column(),
                named.span().length(),
                section,
                entry != null && isCredited(named, passage)));
      }
    }
    return new ReleaseSummary(
        release.heading() == null ? "" : release.name(),
        release.version(),
        release.isPending(),
        List.copyOf(occurrences));
  }

  private static boolean isCredited(NamedSpan named, Passage passage) {
    Credit credit = passage.credit();
    return credit == null
        || !credit.kubernetesForm()
        || named.span().start() >= credit.span().start();
  }
}
