package changelogls.lint.rules.section;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class DuplicateSectionTest {
  private static final String MERGE = "Merge into the first section";
  private final RuleCheck rule = RuleCheck.of("duplicate-section");

  @Test
  void caseAndEmojiDoNotMakeAnotherHeading() {
    rule.findsButLeaves("## 1.0.0\n### Fixed\n- a\n### «🐛 fixed»\n- b\n");
    rule.accepts("## 1.0.0\n### C\n- a\n### C++\n- b\n");
  }

  @Test
  void otherParentsAndReleasesMayHaveTheSameHeading() {
    rule.accepts(
        "## 1.1.0\n### App\n#### Fixed\n- a\n### Lib\n#### Fixed\n- b\n## 1.0.0\n### App\n- c\n");
    rule.accepts(
        "## Changelog since v1.1.0\n## Fixed\n- a\n## Changelog since v1.0.0\n## Fixed\n- b\n");
  }

  @Test
  void mergingMovesEntriesAndLeavesTheDefinitions() {
    rule.offers(
        MERGE,
        "### Fixed\n\n- a\n\n### Added\n\n- b\n\n### Fixed\n\n- c\n\n[x]: /u\n",
        "### Fixed\n\n- a\n- c\n\n### Added\n\n- b\n\n[x]: /u\n");
    rule.offers(MERGE, "### Fixed\n\n- a\n\n### Fixed\n\n- c", "### Fixed\n\n- a\n- c");
  }

  @Test
  void mergingMovesSubsections() {
    rule.offers(
        MERGE,
        "## Deps\n\n### Old\nx\n\n## Other\n\n## Deps\n\n### New\ny\n",
        "## Deps\n\n### Old\nx\n\n### New\ny\n\n## Other\n");
  }
}
