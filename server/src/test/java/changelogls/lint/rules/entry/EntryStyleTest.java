package changelogls.lint.rules.entry;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class EntryStyleTest {
  private final RuleCheck rule =
      RuleCheck.of("entry-style").withSettings("{\"rules\": {\"entry-style\": \"hint\"}}");

  @Test
  void findsTenseCapitalAndPunctuation() {
    rule.findsButLeaves(
        """
        ## Unreleased
        - «Adds» a limit.
        - «fixed» a leak. (#5)
        - kubeadm: «simplify» joining.
        - «the» limit is gone.
        - Added expor«t» (#6, @ada) [SIG Node]
        """);
  }

  @Test
  void offersEachCorrection() {
    rule.offers(
        "Change to Dropped",
        """
        - drop a flag.
        """,
        """
        - Dropped a flag.
        """);
    rule.offers(
        "Add a full stop",
        """
        - Dropped `-x` (#6, @ada)
        """,
        """
        - Dropped `-x`. (#6, @ada)
        """);
  }

  @Test
  void acceptsNamesListsAndReleases() {
    rule.accepts(
        """
        ## Unreleased
        - kubectl is faster (#5).
        - Added flags:
          - one
        - Add-ons load lazily.
        ## 1.0.0
        - add export
        """);
  }
}
