package changelogls.cli.since;

import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * What identifies a finding in another version of its file. Its position and its message do not:
 * lines move, and messages name releases, which get renamed.
 *
 * @param rule the rule's name and the severity
 * @param fault the text that is underlined
 * @param passage the one in which it starts
 * @param passageHash of that passage's text, with its spacing made uniform
 * @param group the hashes of that passage and the related ones, whichever of them is reported
 * @param surroundings its release and the passage above
 */
public record FindingIdentity(
    Finding finding,
    String rule,
    String fault,
    Passage passage,
    int passageHash,
    String group,
    String surroundings) {
  /** An entry that keeps three words in four has been reworded, and not replaced. */
  private static final double REWORDED = 0.75;

  public static List<FindingIdentity> of(CheckedFile file, List<Finding> findings) {
    if (findings.isEmpty()) {
      return List.of();
    }
    // A map has no passages of its own. Read as Markdown, its lines fall into a few.
    Changelog changelog =
        file instanceof Report report ? report.changelog() : Changelog.parse(file.text());
    Text text = changelog.text();
    // A passage may be long and have many findings, so it is hashed once.
    Map<Passage, Integer> hashes = new HashMap<>();
    List<FindingIdentity> identities = new ArrayList<>(findings.size());
    for (Finding finding : findings) {
      int start = finding.span().start();
      int own = hashAt(changelog, start, hashes);
      List<Integer> group = new ArrayList<>(List.of(own));
      for (Finding.Related related : finding.related()) {
        group.add(hashAt(changelog, related.span().start(), hashes));
      }
      group.sort(null);
      int above = Math.max(0, text.lineAt(start).start() - 1);
      identities.add(
          new FindingIdentity(
              finding,
              finding.rule() + " " + finding.severity().label(),
              StringUtils.normalizeSpace(text.slice(finding.span())),
              changelog.passageAt(start),
              own,
              group.toString(),
              changelog.releaseAt(start).name() + " " + hashAt(changelog, above, hashes)));
    }
    return identities;
  }

  private static int hashAt(Changelog changelog, int offset, Map<Passage, Integer> known) {
    return known.computeIfAbsent(
        changelog.passageAt(offset), passage -> passage.normalized().hashCode());
  }

  /** Whether the other finding's passage may be this one's, reworded. */
  boolean resembles(FindingIdentity other) {
    return passage.wording().likeness(other.passage.wording()) >= REWORDED;
  }

  String inPlace() {
    return inPassage() + "\n" + surroundings;
  }

  /** For a finding that has moved. */
  public String inPassage() {
    return anywhere() + "\n" + passageHash;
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
