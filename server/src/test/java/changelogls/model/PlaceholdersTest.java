package changelogls.model;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.model.Placeholders.Meaning;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaceholdersTest {
  @Test
  void tellsTheThreeKindsApart() {
    assertThat(List.of("NONE (#5, @ada) [SIG Node]", "No", "N/A", "_Nothing yet._", "No changes."))
        .allMatch(text -> kindOf(text) == Meaning.NOTHING);
    assertThat(List.of("Your contribution here.", "*Add your changes here*"))
        .allMatch(text -> kindOf(text) == Meaning.INVITATION);
    assertThat(List.of("TODO", "TODO: say what changed", "...", "", "Describe your change (#5)"))
        .allMatch(text -> kindOf(text) == Meaning.UNFINISHED);
  }

  @Test
  void anEntryThatSaysSomethingIsNone() {
    assertThat(
            List.of(
                "No longer crashes",
                "Add release notes",
                "Removed a TODO",
                "Fix the changelog",
                "#5",
                "🎉",
                """
                None
                  - of the old flags remain"""))
        .allMatch(text -> kindOf(text) == null);
  }

  private static Meaning kindOf(String text) {
    return Placeholders.meaningOf(Changelog.parse("- " + text).releases().get(0).entries().get(0));
  }
}
