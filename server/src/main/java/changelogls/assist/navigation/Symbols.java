package changelogls.assist.navigation;

import changelogls.index.FileRange;
import changelogls.index.ReleaseSummary;
import changelogls.index.Sighting;
import changelogls.index.Subject;
import changelogls.index.Summary;
import changelogls.model.reference.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds versions and PR numbers across the workspace. */
public final class Symbols {
  private static final int MAX_RESULTS = 200;

  /** A release, or an entry's PR, and what it lies in. */
  public record Symbol(String name, boolean release, String container, FileRange place) {}

  private Symbols() {}

  /** Versions that contain the query, and numbers that start with it; exact matches first. */
  public static List<Symbol> find(List<Summary> files, String query) {
    String wanted = query.strip().toLowerCase(Locale.ROOT);
    int number = Ids.number(wanted.replaceFirst("^[#!]", ""));
    List<Symbol> exact = new ArrayList<>();
    List<Symbol> partial = new ArrayList<>();
    for (Summary file : files) {
      for (int i = 0; i < file.releases.size(); i++) {
        ReleaseSummary release = file.releases.get(i);
        String name = release.name().toLowerCase(Locale.ROOT);
        if (!name.isEmpty() && name.contains(wanted)) {
          FileRange heading = new FileRange(file.uri, file.firstLines[i], 0, 0);
          boolean whole = name.equals(wanted) || name.equals("v" + wanted);
          (whole ? exact : partial).add(new Symbol(release.name(), true, file.fileName, heading));
        }
        for (int o = 0; number > 0 && o < release.occurrences().size(); o++) {
          Subject subject = release.occurrences().get(o).subject();
          List<Symbol> list = subject.number() == number ? exact : partial;
          if (startsWith(subject.number(), number) && list.size() < MAX_RESULTS) {
            FileRange place = new Sighting(file, i, release.occurrences().get(o)).place();
            String container = release.name().isEmpty() ? file.fileName : release.name();
            list.add(new Symbol(subject.label(), false, container, place));
          }
        }
      }
    }
    exact.addAll(partial);
    return exact.subList(0, Math.min(exact.size(), MAX_RESULTS));
  }

  private static boolean startsWith(int number, int digits) {
    int head = number;
    while (head > digits) {
      head /= 10;
    }
    return head == digits;
  }
}
