package changelogls.index;

import java.util.ArrayList;
import java.util.List;

/** An occurrence of a PR, person or SIG, with the file and release that it is in. */
public record Sighting(Summary file, int releaseIndex, ReleaseSummary.Occurrence occurrence) {
  /** In the order of the files, and within each in the order of its text. */
  public static List<Sighting> of(Subject subject, List<Summary> files) {
    List<Sighting> sightings = new ArrayList<>();
    for (Summary file : files) {
      for (int i = 0; i < file.releases.size(); i++) {
        for (ReleaseSummary.Occurrence occurrence : file.releases.get(i).occurrences()) {
          if (subject.matches(occurrence.subject(), file.project)) {
            sightings.add(new Sighting(file, i, occurrence));
          }
        }
      }
    }
    return sightings;
  }

  public ReleaseSummary release() {
    return file.releases.get(releaseIndex);
  }

  public FileRange place() {
    return new FileRange(
        file.uri,
        file.firstLines[releaseIndex] + occurrence.line(),
        occurrence.column(),
        occurrence.length());
  }
}
