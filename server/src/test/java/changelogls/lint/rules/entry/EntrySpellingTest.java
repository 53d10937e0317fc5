package changelogls.lint.rules.entry;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class EntrySpellingTest {
  private final RuleCheck rule =
      RuleCheck.of("entry-spelling").withSettings("{\"rules\": {\"entry-spelling\": \"hint\"}}");

  @Test
  void findsAnotherCaseAndASlip() {
    rule.findsButLeaves(
        """
        ## Unreleased
        - «Github» knows a «statefulset» and a «StatefullSet».
        ## 1.0.0
        - Added GitHub login, GitHub search and GitHub export.
        - Scaled a StatefulSet, a StatefulSet and a StatefulSet.
        """);
  }

  @Test
  void takesNoCapitalisedWordForATermButTheRepositoryName() {
    rule.finds(
        """
        - Gave App Pods, App Pods and App Pods. ({pr 1})
        - Let «app» start pods.
        """);
  }

  @Test
  void offersTheUsualSpelling() {
    rule.offers(
        "Change to GitHub",
        """
        - On github.
        - For GitHub, GitHub and GitHub.
        """,
        """
        - On GitHub.
        - For GitHub, GitHub and GitHub.
        """);
  }

  @Test
  void acceptsCodePathsPluralsAndReleases() {
    rule.accepts(
        """
        ## Unreleased
        - Moved `github` to .github/ and github.com for StatefulSets.
        ## 1.0.0
        - Added GitHub login, GitHub search and GitHub export.
        - Scaled a StatefulSet, a StatefulSet and a StatefulSet.
        """);
    rule.accepts(
        """
        ## 1.1.0
        - On github.
        ## 1.0.0
        - Added GitHub login, GitHub search and GitHub export.
        - Scaled a StatefulSet, a StatefulSet and a StatefulSet.
        """);
  }
}
