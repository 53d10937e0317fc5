package changelogls.lint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.FactPropertiesTest;
import changelogls.Invariants;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.FixAll;
import changelogls.model.Changelog;
import java.util.List;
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
    assertThat(checkedExample(name).findings()).extracting(Finding::rule).contains(name);
  }

  /** A fix that left its finding would be applied again and again by {@code fix --rule}. */
  @ParameterizedTest
  @MethodSource("rules")
  void fixingOneRuleSettles(String name) {
    CheckedFile fixed = FixAll.ofRules(checkedExample(name), List.of(name)).report();
    assertThat(FixAll.ofRules(fixed, List.of(name)).edits()).isEmpty();
  }

  private static CheckedFile checkedExample(String name) {
    String example = Rules.ALL.get(Rules.names().indexOf(name)).about().example();
    return example.startsWith("pr:")
        ? Invariants.ALL_RULES.checkMap("pr-12-map.yaml", example)
        : Invariants.ALL_RULES.check(Changelog.parse(example));
  }
}
