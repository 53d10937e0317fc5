package changelogls.lint.rules.pullrequest;

import changelogls.Known;
import changelogls.Sample;
import changelogls.facts.git.TestRepository;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedEarlierTest {
  private static final String RELEASED =
      """
      ## 1.0.0

      - Fixed a leak. (#1)
      """;

  @TempDir Path folder;
  private TestRepository repository;

  @BeforeEach
  void releaseTwoAndMergeOneMore() {
    repository = Known.repository(folder.resolve("app"));
    repository.commit("Fix a leak (#1)");
    repository.commit("Add a cache (#2)");
    repository.tag("v1.0.0");
    repository.commit("Add search (#3)");
  }

  private RuleCheck rule(String text) {
    return Known.check("already-released", Known.at(repository.changelog(), text));
  }

  private void finds(String marked) {
    rule(marked).findsButLeaves(marked);
  }

  @Test
  void movesANewEntryToTheReleaseThatShippedIt() {
    String coming =
        """
        ## 1.1.0

        - Added search. (#3)
        """;
    String before = coming + "- Added a cache. («#2»)\n\n" + RELEASED;
    rule(before)
        .offers("Move to 1.0.0", before, coming + "\n" + RELEASED + "- Added a cache. (#2)\n");
  }

  @Test
  void laterStepsAndWithdrawnReleasesAreFine() {
    String pending = "## Unreleased\n\n%s\n\n";
    finds(pending.formatted("- The preview of the new allocator is stable. (#1)") + RELEASED);
    finds(pending.formatted("- Reverted the cache. (#2)") + RELEASED);
    finds(pending.formatted("- Added a cache. (#2)") + RELEASED.replace("1.0.0", "1.0.0 [YANKED]"));
  }

  @Test
  void aMinorReleaseMayListWhatAPatchTookEarly() {
    repository.tag("v1.0.1");
    finds("## 1.1.0\n\n- Added search. (#3)\n\n## 1.0.1\n\n- Small fixes.\n\n" + RELEASED);
  }

  @Test
  void anIssueMayHaveTheNumberOfAPullRequestFromBeforeAMove() {
    String pending = "## Unreleased\n\n- Closed idle sockets. (%s)\n\n" + RELEASED;
    finds(pending.formatted("«[#2](" + Sample.REPOSITORY + "/pull/2)»"));
    finds(pending.formatted("[#2](" + Sample.REPOSITORY + "/issues/2)"));
  }
}
