package changelogls.lint.rules.kubernetes;

import changelogls.model.release.Version;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A note that only says that something has a new version, as "Updated CoreDNS to v1.12.3" does.
 *
 * @param subject the words that name the thing, which are equal however the note is phrased
 */
record VersionBump(Set<String> subject, Version version) {
  /** A longer note says more than the version, and would take that with it if it were removed. */
  private static final int MAX_LENGTH = 200;

  private static final Pattern VERSION =
      Pattern.compile(
          "(?<![\\w./-])v?(\\d++\\.\\d++(?:\\.\\d++)?(?:-[a-z0-9]++(?:\\.\\d++)?)?)(?![\\w+])");

  private static final Set<String> VERBS =
      Set.of(
          "update",
          "updates",
          "updated",
          "upgrade",
          "upgrades",
          "upgraded",
          "bump",
          "bumps",
          "bumped",
          "build",
          "builds",
          "built");

  private static final Set<String> FILLERS =
      Set.of(
          "the",
          "to",
          "is",
          "now",
          "has",
          "been",
          "was",
          "with",
          "using",
          "used",
          "use",
          "of",
          "version",
          "kubernetes");

  /** What follows the version may only say where it holds: "for control plane versions 1.30". */
  private static final String SCOPE = "for ";

  static Optional<VersionBump> of(String note) {
    if (note.length() > MAX_LENGTH || note.indexOf('\n') >= 0) {
      return Optional.empty();
    }
    String text = note.replace("`", "").toLowerCase(Locale.ROOT);
    Matcher version = VERSION.matcher(text);
    if (!version.find()) {
      return Optional.empty();
    }
    String rest = text.substring(version.end()).strip();
    rest = rest.endsWith(".") ? rest.substring(0, rest.length() - 1) : rest;
    Set<String> subject =
        new TreeSet<>(List.of(text.substring(0, version.start()).split("[\\s:-]++")));
    if (!subject.removeAll(VERBS)
        || subject.contains("from")
        || !(rest.isEmpty() || rest.startsWith(SCOPE))) {
      return Optional.empty();
    }
    subject.removeAll(FILLERS);
    subject.remove("");
    if (subject.isEmpty()) {
      return Optional.empty();
    }
    if (!rest.isEmpty()) {
      subject.add(rest);
    }
    return Optional.of(new VersionBump(subject, new Version(version.group(1))));
  }
}
