package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class EarlierFileTest extends CommandFixture {
  private static final String EARLIER =
      """
      # Release notes for 6.2.1

      # Changelog since 6.2.0

      - Fixed a race. (#7, @ada)

      # Release notes for 6.2.0

      # Changelog since 6.1.0

      - Fixed a leak. (#5, @ada)
      """;

  private static final String NEW =
      """
      # Release notes for 6.3.0

      # Changelog since 6.1.0

      - Fixed a leak. (#5, @ada)
      - Fixed a race. (#7, @ada)
      """;

  @Test
  void aNewFileIsComparedWithTheMinorBeforeButNotWithItsPatches() throws IOException {
    write("CHANGELOG-6.2.md", EARLIER);
    write("CHANGELOG-6.3.md", NEW);
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("CHANGELOG-6.3.md:3 release-since", "CHANGELOG-6.3.md:5 already-released");
    run("fix", "--rule", "release-since,already-released");
    assertThat(folder.resolve("CHANGELOG-6.3.md"))
        .hasContent(NEW.replace("6.1.0", "6.2.0").replace("- Fixed a leak. (#5, @ada)\n", ""));
  }

  @Test
  void aMajorVersionFollowsTheHighestMinorAndMayStartAtAPatch() throws IOException {
    write("CHANGELOG-6.2.md", EARLIER);
    write("CHANGELOG-7.0.md", NEW.replace("6.3.0", "7.0.0").replace("6.1.0", "6.2.4"));
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("CHANGELOG-7.0.md:5 already-released");
  }

  @Test
  void aFileWithoutItsNeighbourIsCheckedAlone() throws IOException {
    write("CHANGELOG-6.2.md", EARLIER);
    write("CHANGELOG-6.4.md", NEW.replace("6.3.0", "6.4.0"));
    assertThat(findings(run("check", "--format=json"))).isEmpty();
  }
}
