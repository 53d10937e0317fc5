package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.git.TestRepository;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackportsTest extends CommandFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pick-robot/cherry-pick-5-to-release-1.0 | [release-1.0] Fix a leak | (#9, @grace)
          pick-robot/cherry-pick-4-to-release-1.0 | [release-1.0] Fix a leak | (#9)
          linus/cherry-pick-5-to-release-1.0 | [Cherry-pick 1.0] Fix a leak | (#9, @linus)
          linus/topic | Automated cherry pick of #5: Fix a leak | (#9, @linus)
          """)
  void aBackportLosesItsPrefixAndNoRobotIsCredited(String branch, String title, String credit)
      throws IOException {
    TestRepository repository = Known.repository(folder);
    write(
        "CHANGELOG.md",
        """
        ## 1.0.0

        - A start. (#1, @ada)
        - A limit. (#2, @ada)
        """);
    repository.commit("Write the changelog");
    repository.tag("v1.0.0");
    repository.git("branch", "release-1.0");
    repository.merge(5, "grace/leak", "Fix a leak", () -> repository.commit("Close the file"));
    repository.git("checkout", "release-1.0");
    repository.merge(9, branch, title, () -> repository.commit("Close the file"));
    assertThat(run("missing").out().lines()).containsExactly("- Fix a leak " + credit);
  }
}
