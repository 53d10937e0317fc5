package changelogls.lint.rules.markup;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.lint.Finding;
import changelogls.lint.RuleCheck;
import changelogls.workspace.project.Project;
import org.junit.jupiter.api.Test;

class MergeConflictTest {
  private static final String CONFLICT =
      """
      - a [SIG node]
      «<<<<<<< HEAD
      - b (#XXXX)
      ||||||| base
      - old
      =======
      - b (#XXXX)
      - c
      >>>>>>> main»
      - d
      """;

  private final RuleCheck rule = RuleCheck.of("merge-conflict");

  @Test
  void oneFindingAndNoOthersInsideIt() {
    rule.findsButLeaves(CONFLICT);
    assertThat(Project.DEFAULTS.check(Sample.of(CONFLICT).changelog()).findings())
        .extracting(Finding::rule)
        .containsExactly("sig-format", "merge-conflict");
  }

  @Test
  void eitherSideOrBothCanBeKept() {
    rule.offers(
        "Keep both sides",
        CONFLICT,
        """
            - a [SIG node]
            - b (#XXXX)
            - b (#XXXX)
            - c
            - d
            """);
    rule.offers(
        "Keep the upper side",
        CONFLICT,
        """
        - a [SIG node]
        - b (#XXXX)
        - d
        """);
    rule.offers(
        "Keep the lower side",
        CONFLICT,
        """
        - a [SIG node]
        - b (#XXXX)
        - c
        - d
        """);
  }

  @Test
  void aConflictMaySpanReleasesOrBeHalfResolved() {
    rule.finds(
        """
        «<<<<<<< HEAD
        ## 1.1.0
        =======
        ## 1.1.0
        >>>>>>> main»
        """);
    rule.findsButLeaves(
        """
        - a
        - a
        «>>>>>>> main»
        """);
  }

  @Test
  void theEntryAboveAConflictIsStillChecked() {
    RuleCheck.of("duplicate-entry")
        .findsButLeaves(
            """
            - a
            «- a»
            <<<<<<< HEAD
            - b
            =======
            >>>>>>> main
            """);
  }

  @Test
  void underlinesAndExamplesAreNoConflicts() {
    rule.accepts(
        """
        Changes
        =======

        ```
        <<<<<<< HEAD
        =======
        >>>>>>> main
        ```
        """);
  }

  @Test
  void markersThatAFormatterHasChangedAreStillFound() {
    rule.finds(
        """
        - Added a pool.
        «  <<<<<<< HEAD
        - Added a timer.
          \\=======
        - Added a limit.
          > > > > > > > main»
        """);
    rule.offers(
        "Remove the marker",
        """
        - Added a pool.
        =======
        - Added a limit.
        """,
        """
        - Added a pool.
        - Added a limit.
        """);
  }

  @Test
  void anUnderlinedReleaseHasNoConflict() {
    String text =
        """
        v10.0.0
        =======

        - Added a pool.
        """;
    assertThat(Sample.of(text).changelog().current().conflictMarkers()).isEmpty();
  }

  @Test
  void aLineOfEqualsSignsMayBeDecoration() {
    rule.accepts(
        """
        ## 1.0.0
        =======

        ======= ====
        """);
    rule.accepts(
        """
        - a

        =======

        - b

        =======

        - c

        =======
        """);
  }
}
