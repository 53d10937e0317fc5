package changelogls.lint.rules.release;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReleaseDatesTest {
  private final RuleCheck rule = RuleCheck.of("release-date");

  @Test
  void findsImpossibleDates() {
    rule.findsButLeaves(
        """
        ## 1.2.0 - «2023-02-29»
        ## 1.1.0 («April 31, 2022»)
        ## 1.0.0 - «2021-13-01»
        """);
    rule.findsButLeaves(
        """
        ## 1.0.0

        Released on «2023-02-30».
        """);
  }

  @Test
  void findsADateBeforeItsBase() {
    rule.findsButLeaves(
        """
        ## 1.0.1 - «2024-03-01»
        ## 1.0.0 - 2024-04-01
        """);
    rule.findsButLeaves(
        """
        ## 1.3.0 - «2024-03-01»
        ## 1.2.1 - 2024-05-01
        ## 1.2.0 - 2024-04-01
        """);
  }

  @Test
  void findsLastYearsYear() {
    rule.findsButLeaves(
        """
        ## 1.3.0 - «2024-01-05»
        ## 1.2.1 - 2024-12-10
        ## 1.2.0 - 2023-04-01
        """);
    rule.offers(
        "Change the year to 2025",
        """
        ## 1.1.0 (Jan 5, 2024)
        ## 1.0.0 (Nov 2, 2024)
        """,
        """
        ## 1.1.0 (Jan 5, 2025)
        ## 1.0.0 (Nov 2, 2024)
        """);
  }

  @Test
  void acceptsMaintenanceLinesAndTimeZones() {
    rule.accepts(
        """
        ## 2.0.0 - 2024-03-01
        ## 1.9.0 - 2024-06-01
        ## 1.8.1 - 2024-07-01
        ## 1.8.0 - 2024-01-01
        """);
    rule.accepts(
        """
        ## 1.0.1 - 2024-03-01
        ## 1.0.0 - 2024-03-02
        """);
  }

  @Test
  void acceptsLetteredPatchesToAnOlderVersion() {
    rule.accepts("## 1.0.2 - 2015-01-22\n## 1.0.1r - 2016-09-22\n## 1.0.1 - 2012-03-14\n");
  }

  @Test
  void doesNotGuessDayAndMonth() {
    rule.accepts(
        """
        ## 1.2.0 - 03/04/2024
        ## 1.1.0 - 02/11/2024
        ## 1.0.0 - 01/25/2024
        """);
    rule.accepts(
        """
        ## 1.2.0 - 03/04/2024
        ## 1.1.0 - 11/02/2024
        ## 1.0.0 - 25/01/2024
        """);
  }

  @Test
  void findsAMissingDateAmongDatedReleases() {
    rule.findsButLeaves(
        """
        ## 1.2.0 - 2024-03-01
        ## «1.1.0»
        ## 1.0.0 - 2024-01-01
        """);
  }

  @Test
  void acceptsReleasesThatNeedNoDate() {
    rule.accepts(
        """
        ## 1.2.0
        ## 1.1.0
        ## 1.0.0
        """);
    rule.accepts(
        """
        ## 1.2.0 - 2024-03-01
        ## 1.1.0 (2024-02)
        ## 1.0.0 - 2024-01-01
        """);
    rule.accepts(
        """
        ## 1.2.0 - 2024-xx-xx
        ## 1.1.0 - 2024-02-01
        ## 1.0.0 - 2024-01-01
        """);
  }

  @Test
  void comparesDatesOnTheLineBelowTheHeading() {
    rule.offers(
        "Change the year to 2023",
        """
        ## 1.1.0

        Latest stable, released 2022-01-05

        ## 1.0.0

        Released 2022-11-02
        """,
        """
        ## 1.1.0

        Latest stable, released 2023-01-05

        ## 1.0.0

        Released 2022-11-02
        """);
    rule.accepts(
        """
        ## 1.1.0

        ### Removed

        Deprecated on 2020-01-05.

        ## 1.0.0

        Released 2022-11-02
        """);
  }

  @Test
  void blamesTheOlderReleaseIfItsYearIsOff() {
    rule.findsButLeaves(
        """
        ## 1.3.0 - 2020-01-10
        ## 1.2.0 - 2019-10-07
        ## 1.1.0 - «2020-04-09»
        ## 1.0.0 - 2019-03-01
        """);
  }

  @Test
  void findsADateThatIsTooEarlyHoweverItIsRead() {
    rule.findsButLeaves(
        """
        ## 1.1.0 - «03/04/2024»
        ## 1.0.0 - 05/06/2024
        """);
  }

  @Test
  void findsAShippedReleaseThatLooksPending() {
    rule.findsButLeaves(
        """
        ## 1.3.0 - 2024-03-01
        ## «1.2.0» (Unreleased)
        ## «1.1.0» - 2024-01-XX
        ## 1.0.0 - 2024-01-01
        """);
  }

  @Test
  void acceptsPendingWorkOnAnOlderLineAndSkippedVersions() {
    rule.accepts(
        """
        ## 2.1.0 - 2024-05-01
        ## 2.0.1 (Unreleased)
        ## 2.0.0 - 2024-04-01
        ## 1.3.0 (Unreleased)
        ## 1.2.0 - 2024-03-01
        ## 1.1.0 (not released)
        ## 1.0.0 - 2024-01-01
        """);
  }

  @Test
  void findsADateWithADigitTooMany() {
    rule.findsButLeaves(
        """
        ## 1.2.0 - 2024-03-01
        ## «1.1.0» - 20244-02-01
        ## 1.0.0 - 2024-01-01
        """);
  }
}
