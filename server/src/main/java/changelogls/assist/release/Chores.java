package changelogls.assist.release;

import changelogls.facts.Chore;
import changelogls.facts.Footprint;
import changelogls.facts.PullRequest;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells chores from the changes that a project's users would notice. */
final class Chores {
  private record Sign(Chore chore, Pattern words) {
    Sign(Chore chore, String words) {
      this(chore, Pattern.compile(words));
    }
  }

  private static final Pattern URGENT =
      Pattern.compile("\\b(?:cve-\\d|ghsa-|vulnerab|security|breaking)");

  /** Each is looked for in the title, in lower case and without a Conventional Commits prefix. */
  private static final List<Sign> SIGNS =
      List.of(
          new Sign(
              Chore.RELEASING,
              "^(?:\\[.*] |\\S+: )?(?:(?:prepare|prep|cut)\\b.*(?:release|\\d\\.\\d)"
                  + "|(?:release|version)\\W+(?:[\\w-]+ )?v?\\d+\\.\\d|v?\\d+\\.\\d\\S*(?: release)?$"
                  + "|version packages|(?:bump|update) (?:the )?version\\b"
                  + "|merge (?:branch|back|release|main|master|\\S+.stable))"),
          new Sign(
              Chore.DEPENDENCIES,
              "^(?:\\[.*] |\\S+: )?(?:bumps? (?!.*(?:minimum|msrv))"
                  + "|(?:update|upgrade) (?:module|dependency|.*\\b(?:dependencies|deps)\\b"
                  + "|\\S+ (?:requirement|digest|from v?\\d|to v?\\d+\\.\\d)))"),
          new Sign(
              Chore.TOOLING,
              "^\\[ci]|^fix(?:e[sd])? (?:the )?ci\\b|\\bci$|^fix.* (?:lint|clippy) warnings"),
          new Sign(
              Chore.TESTS, "\\b(?:flaky|deflake)\\b|^(?:\\S+: )?(?:add|fix) (?:\\w+ )?tests?\\b"),
          new Sign(
              Chore.DOCS,
              "\\btypos?\\b|^\\[docs?]|^(?:\\S+: )?document\\b|^(?:\\S+: )?clarify (?!.*(?:error|message))"),
          new Sign(
              Chore.CLEANUP,
              "^(?:\\S+: )?(?:refactor|(?:code )?clean ?up|tidy|reformat)\\b|[\\[#](?:chore|trivial)\\b"));

  private Chores() {}

  /** Null for a change that users would notice, and where nothing shows otherwise. */
  static @Nullable Chore of(PullRequest pr, Footprint footprint) {
    PullRequestTitle title = PullRequestTitle.of(pr.titleForEntry());
    Chore byTitle = byTitle(title);
    // Bots also backport fixes, and write some for people.
    boolean routine = byTitle != null || !(pr.cherryPick() || title.isFix() || title.isFeature());
    if (pr.author().bot() && routine) {
      return Chore.BOT;
    }
    if (byTitle == Chore.RELEASING) {
      return byTitle;
    }
    // An update that mends a vulnerability is news, but a change to SECURITY.md is not.
    if (footprint.wroteNote() || (isUrgent(title) && !isOutsideProduct(footprint))) {
      return null;
    }
    return footprint.chore() != null ? footprint.chore() : byTitle;
  }

  static @Nullable Chore byTitle(PullRequestTitle title) {
    if (title.scope().matches("(?i)(?:dev-)?deps.*")) {
      return Chore.DEPENDENCIES;
    }
    if (title.isFeature()) {
      return null;
    }
    String words = title.description().toLowerCase(Locale.ROOT);
    for (Sign sign : title.isFix() ? List.<Sign>of() : SIGNS) {
      if (sign.words.matcher(words).find()) {
        return sign.chore;
      }
    }
    return switch (title.isFix() ? title.scope() : title.type()) {
      case "deps" -> Chore.DEPENDENCIES;
      case "doc", "docs" -> Chore.DOCS;
      case "test", "tests" -> Chore.TESTS;
      case "ci", "build" -> Chore.TOOLING;
      case "chore", "refactor" -> Chore.CLEANUP;
      case "style" -> title.isFix() ? null : Chore.CLEANUP;
      default -> null;
    };
  }

  private static boolean isOutsideProduct(Footprint footprint) {
    return footprint.chore() != null && footprint.chore() != Chore.DEPENDENCIES;
  }

  private static boolean isUrgent(PullRequestTitle title) {
    return title.breaking() || URGENT.matcher(title.description().toLowerCase(Locale.ROOT)).find();
  }
}
