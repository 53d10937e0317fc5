package changelogls.cli.since;

import changelogls.lint.Finding;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * What a finding can be known by in another state of its file. Neither its position nor its message
 * will do: lines move, and messages name releases, which get renamed.
 *
 * @param rule with the severity
 * @param fault the text of the range
 * @param wording of the passage in which it starts
 * @param group the hashes of that passage and the related ones, whichever of them is reported
 * @param surroundings its release and the passage above
 */
public record FindingIdentity(
    Finding finding,
    String rule,
    String fault,
    Wording wording,
    String group,
    String surroundings) {
  private static final int MAX_WORDS = 100;

  /** Worked out once for a passage, which may be long and have many findings. */
  record Wording(int hash, Set<String> words) {
    public static Wording of(Passage passage) {
      String text = passage.normalized();
      List<String> words = Arrays.asList(text.split(" ", MAX_WORDS));
      return new Wording(
          text.hashCode(), new HashSet<>(words.subList(0, Math.min(words.size(), MAX_WORDS - 1))));
    }

    /** Whether three words in four are shared. */
    boolean resembles(Wording other) {
      long shared = words.stream().filter(other.words::contains).count();
      return 8 * shared >= 3L * (words.size() + other.words.size());
    }
  }

  public static List<FindingIdentity> of(Changelog changelog, List<Finding> findings) {
    Text text = changelog.text();
    IdentityHashMap<Passage, Wording> wordings = new IdentityHashMap<>();
    List<FindingIdentity> traces = new ArrayList<>(findings.size());
    for (Finding finding : findings) {
      int start = finding.span().start();
      Wording own = wordingAt(changelog, start, wordings);
      List<Integer> group = new ArrayList<>(List.of(own.hash));
      for (Finding.Related related : finding.related()) {
        group.add(wordingAt(changelog, related.span().start(), wordings).hash);
      }
      group.sort(null);
      int above = Math.max(0, text.lineAt(start).start() - 1);
      traces.add(
          new FindingIdentity(
              finding,
              finding.rule() + " " + finding.severity().label(),
              StringUtils.normalizeSpace(text.slice(finding.span())),
              own,
              group.toString(),
              changelog.releaseAt(start).name()
                  + " "
                  + wordingAt(changelog, above, wordings).hash));
    }
    return traces;
  }

  private static Wording wordingAt(Changelog changelog, int offset, Map<Passage, Wording> known) {
    return known.computeIfAbsent(changelog.passageAt(offset), Wording::of);
  }

  String inPlace() {
    return inPassage() + "\n" + surroundings;
  }

  /** For a finding that has moved. */
  public String inPassage() {
    return anywhere() + "\n" + wording.hash;
  }

  /** For two entries that have changed places, or been given other bullets. */
  String inGroup() {
    return finding.related().isEmpty() ? inPassage() : rule + "\n" + group;
  }

  /** For a fault whose entry was reworded. */
  String anywhere() {
    return rule + "\n" + fault;
  }
}
