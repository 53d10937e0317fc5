package changelogls.lint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.FactPropertiesTest;
import changelogls.Invariants;
import changelogls.lint.Finding;
import changelogls.model.Changelog;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
  /** Rules that find nothing without facts from git or GitHub. Their own tests supply those. */
  private static final Set<String> NEED_FACTS = FactPropertiesTest.RULES;

  static Stream<String> rules() {
    return Rules.names().stream().filter(name -> !NEED_FACTS.contains(name));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theManualsExampleTriggersItsRule(String name) {
    String example = Rules.ALL.get(Rules.names().indexOf(name)).about().example();
    assertThat(Invariants.ALL_RULES.check(Changelog.parse(example)).findings())
        .extracting(Finding::rule)
        .contains(name);
  }
}
