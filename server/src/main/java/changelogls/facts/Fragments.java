package changelogls.facts;

import changelogls.config.ChangelogNames;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Recognises fragments: files that hold one entry each, until a tool such as towncrier or
 * changesets gathers them into the changelog.
 */
public final class Fragments {
  private static final List<String> FOLDERS =
      List.of(
          "changelog.d",
          "changelog",
          ".changeset",
          ".changelog",
          ".chloggen",
          ".changes/unreleased",
          "changelogs/fragments",
          "changelogs/unreleased",
          "newsfragments");

  /** The extensions of text, and towncrier's types, which need no further extension. */
  private static final Pattern TEXT =
      Pattern.compile(
          ".+\\.(?:md|markdown|rst|txt|ya?ml|adoc|feature|bugfix|doc|removal|misc)|\\d+\\.[a-z]+");

  /** The tool's own files, and the notes of whole releases. */
  private static final Pattern OTHER =
      Pattern.compile(
          "[._].*|(?:readme|config|index)\\..*|(?:.*[._-])?template\\.\\w+|v?\\d+\\.\\d.*");

  /** A date, as in scriv's {@code 20240302_101500_ada.md}, has too many digits to match. */
  private static final Pattern NUMBER =
      Pattern.compile("(?:pr-?|gh-?)?(\\d{1,7})(?!-\\d\\d-\\d\\d)[._-]");

  private Fragments() {}

  /** The path is within the repository, and has forward slashes. */
  public static boolean isFragment(String path) {
    String lower = "/" + path.toLowerCase(Locale.ROOT);
    String name = lower.substring(lower.lastIndexOf('/') + 1);
    for (String folder : FOLDERS) {
      if (lower.contains("/" + folder + "/")) {
        return TEXT.matcher(name).matches()
            && !OTHER.matcher(name).matches()
            && !(folder.equals("changelog") && isNamedAsChangelog(name));
      }
    }
    return false;
  }

  /** Kubernetes keeps CHANGELOG-1.30.md there, but fix_changelog_link.md is a fragment. */
  private static boolean isNamedAsChangelog(String name) {
    return ChangelogNames.matches(name, "")
        && name.matches("(?:change|release)[a-z_-]*(?:\\d.*|\\.\\w+)");
  }

  /** The numbers that the fragments of a folder are named for, such as {@code 12.fixed.md}. */
  public static Set<Integer> numbersIn(Path parent) {
    Set<Integer> numbers = new HashSet<>();
    for (String folder : FOLDERS) {
      String[] names = new File(parent.toFile(), folder).list();
      for (String name : names == null ? new String[0] : names) {
        Matcher number = NUMBER.matcher(name.toLowerCase(Locale.ROOT));
        if (number.lookingAt() && isFragment(folder + "/" + name)) {
          numbers.add(Integer.valueOf(number.group(1)));
        }
      }
    }
    return numbers;
  }
}
