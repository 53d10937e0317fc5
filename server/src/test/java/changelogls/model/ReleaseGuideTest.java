package changelogls.model;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseGuideTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        # How to cut a release

        - Build it.
        - Build it.
        """,
        """
        # Release process

        ## 1.1 Prepare

        ## 1.2 Announce

        ## Example for v2.0.0
        """,
        """
        # Release

        1. Bump the version.
        2. Run `git tag v1.2.3`.
        """,
        """
        # Releases

        This page explains how to make a new release.

        ## Release schedule
        """
      })
  void procedures(String text) {
    assertKind(text, ReleaseGuide.PROCEDURE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        # Release notes template

        ## Unreleased

        ### Added
        """,
        """
        # Changelog

        ## v{{ version }}

        ### Added
        """
      })
  void templates(String text) {
    assertKind(text, ReleaseGuide.TEMPLATE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "This has moved to [the website](https://example.org/notes).",
        "../pool/CHANGELOG.md",
        """
        # Changelog

        See [the releases page](https://github.com/acme/app/releases).
        """,
        """
        # Changelog

        Each package has its own:

        - [pool](pool/CHANGELOG.md)
        - [timer](timer/CHANGELOG.md)
        """
      })
  void pointers(String text) {
    assertKind(text, ReleaseGuide.POINTER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Moved `open` to the pool. See [the guide](https://example.org/pool).",
        "Moved to a faster parser.",
        "# Publishing service changelog",
        "Added `git tag` support.",
        "- Fixed the link to CHANGELOG.md",
        "Fixed the link to CHANGELOG.md in the package.",
        """
        # Changelog

        The format follows [Keep a Changelog](https://keepachangelog.com/en/1.1.0/).
        """,
        """
        # Changelog

        For older changes, see [the releases page](https://github.com/acme/app/releases).

        - Added a pool.
        """,
        """
        # Changelog

        - Run `git tag` in the hook.
        - Run `git push` in the hook.
        """,
        """
        ## Features

        - Added a pool.

        ## Release process

        - Archives are now signed.

        ## How to upgrade
        """,
        """
        ## Release process

        - Archives are now signed. (#5)
        """,
        """
        # Releasing

        ## 1.1.0

        ## 1.0.0
        """
      })
  void draftsFragmentsAndNewChangelogsAreNone(String text) {
    assertKind(text, null);
  }

  private static void assertKind(String text, ReleaseGuide kind) {
    for (var form : Sample.SAVED_FORMS) {
      assertThat(ReleaseGuide.of(Changelog.parse(form.apply(text)))).isEqualTo(kind);
    }
  }
}
