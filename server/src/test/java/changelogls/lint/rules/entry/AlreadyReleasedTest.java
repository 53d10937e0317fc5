package changelogls.lint.rules.entry;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class AlreadyReleasedTest {
  private final RuleCheck rule = RuleCheck.of("already-released");

  @Test
  void aPendingEntryThatShipped() {
    String text =
        "## Unreleased\n\n«- Fix a leak (#3)»\n- New\n\n## 2.0.0\n\n- Fixed a leak ({pr 3})\n";
    rule.findsButLeaves(text);
    rule.offers(
        "Remove the pending entry",
        text,
        "## Unreleased\n\n- New\n\n## 2.0.0\n\n- Fixed a leak ({pr 3})\n");
    rule.finds("## Unreleased\n«- Added export to CSV»\n## 2.0.0\n- Added export to CSV\n");
  }

  @Test
  void routineTextsAndFurtherWorkOnAnIssueAreFine() {
    rule.accepts(
        "## Unreleased\n- Updated all the dependencies\n## 2.0.0\n- Updated all the dependencies\n");
    rule.accepts(
        "## Unreleased\n- Minor bug fixes\n## 2.0.1\n- Minor bug fixes\n## 2.0.0\n- Minor bug fixes\n");
    rule.accepts("## Unreleased\n- Added import (#3)\n## 2.0.0\n- Added export (#3)\n");
    rule.accepts("## Unreleased\n- Fixed a leak (#4)\n## 2.0.0\n- Fixed a leak (#3)\n");
  }

  @Test
  void prereleasesAndBackportsAreFine() {
    rule.accepts("## Unreleased\n- Fixed a leak (#3)\n## 2.0.0-rc.1\n- Fixed a leak (#3)\n");
    rule.accepts(
        "## Unreleased\n- Fixed a leak (#3)\n## 2.0.0\n- Other\n## 1.9.4\n- Fixed a leak (#3)\n");
  }

  @Test
  void twoFinalReleasesOfOneLineAreInformation() {
    String text =
        "# v1.4.2\n«- Reworded. (#3, @a) [SIG Node]»\n# v1.4.1\n- Fixed a leak. (#3, @a) [SIG Node]\n";
    rule.finds(text);
    assertThat(rule.findings(text).get(0).severity()).isEqualTo(Severity.INFORMATION);
  }

  @Test
  void aDoubledReleaseIsLeftToDuplicateRelease() {
    rule.accepts("## 1.0.0\n- Fixed a leak (#3)\n## 1.0.0\n- Fixed a leak (#3)\n");
  }
}
