package changelogls.maps;

import changelogls.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the Kubernetes release-notes generator makes of a note's text and kinds. */
public final class Generator {
  /** Stands for Urgent Upgrade Notes among the sections, which otherwise go by their kind. */
  public static final String URGENT = "urgent upgrade notes";

  public static final String UNCATEGORIZED = "uncategorized";
  private static final String OTHER = "cleanup";

  /** A pull request with several kinds is listed under the first of these that it has. */
  private static final List<String> BY_PRIORITY =
      List.of(
          "deprecation",
          "api-change",
          "feature",
          "design",
          "documentation",
          "failing-test",
          "bug",
          "regression",
          OTHER,
          "flake");

  private Generator() {}

  /** The kinds to offer. Any other label is allowed too, and gets a section of its own. */
  public static List<String> kinds() {
    List<String> kinds = new ArrayList<>(BY_PRIORITY);
    kinds.add("dependency");
    return kinds;
  }

  /** Equal for two texts that give the same entry, white space at the ends of lines aside. */
  public static String comparable(String text) {
    StringBuilder lines = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at = Lines.next(text, at)) {
      lines.append(text, at, Lines.trimmedEnd(text, at, Lines.end(text, at))).append('\n');
    }
    return capitalised(withoutBullet(lines.toString().strip()));
  }

  /** A text as it stands after its entry's bullet, and in the JSON's {@code markdown}. */
  public static String asMarkdown(String text) {
    return capitalised(text.replace("\n", "\n  "));
  }

  /** The reverse of {@link #asMarkdown}, for all that comes before an entry's credit. */
  public static String textOf(String markdown) {
    String text = markdown.replace("\r\n", "\n").replace('\r', '\n');
    int end = Lines.trimmedEnd(text, 0, text.length());
    // A credit on a line of its own must stay there, as the text may end with a code block.
    String last = text.indexOf('\n', end) >= 0 ? "\n" : "";
    String kept = text.substring(0, end);
    return (kept.indexOf('\n') < 0 ? kept : kept.replaceAll("\n {1,2}", "\n")) + last;
  }

  /** Where the text ends in a note's {@code markdown}, or -1 if it has no credit. */
  public static int creditStart(String markdown, int number) {
    return Math.max(
        markdown.lastIndexOf(" ([#" + number + "]("), markdown.lastIndexOf(" (#" + number + ", "));
  }

  /** The generator drops a bullet that an author has put before the text. */
  public static String withoutBullet(String text) {
    int end = 0;
    while (end < text.length() && (text.charAt(end) == '-' || text.charAt(end) == '*')) {
      end++;
    }
    int rest = Lines.trimmedStart(text, end, text.length());
    return end > 0 && rest > end ? text.substring(rest) : text;
  }

  /**
   * The sections that list a note.
   *
   * @param severalKinds whether the pull request has several kind labels, which no map changes
   */
  public static List<String> sections(List<String> kinds, boolean severalKinds, boolean urgent) {
    if (urgent && !severalKinds) {
      return List.of(URGENT);
    }
    if (kinds.isEmpty()) {
      return List.of(UNCATEGORIZED);
    }
    List<String> sections = new ArrayList<>(1);
    for (String kind : severalKinds ? List.of(foremost(kinds)) : kinds) {
      sections.add(sectionOf(kind));
    }
    return sections;
  }

  /** The kinds that put a note into a section, keeping those that do not stand in the way. */
  public static List<String> kindsFor(String section, List<String> kinds, boolean severalKinds) {
    if (section.equals(UNCATEGORIZED)) {
      return List.of();
    }
    List<String> kept = new ArrayList<>();
    for (String kind : kinds) {
      if (severalKinds && sectionOf(foremost(List.of(kind, section))).equals(section)) {
        kept.add(kind);
      }
    }
    if (kept.isEmpty() || !sectionOf(foremost(kept)).equals(section)) {
      kept.add(section);
    }
    return kept;
  }

  /** The section under a heading of Changes by Kind; null if no kind would get that heading. */
  public static @Nullable String sectionTitled(String title) {
    String lower = title.strip().toLowerCase(Locale.ROOT);
    return switch (lower) {
      case "bug or regression" -> "bug";
      case "other (cleanup or flake)" -> OTHER;
      case "api change", "failing test" -> lower.replace(' ', '-');
      default -> isLabel(lower) ? sectionOf(lower) : null;
    };
  }

  public static String titleOf(String section) {
    return switch (section) {
      case URGENT -> "Urgent Upgrade Notes";
      case "bug" -> "Bug or Regression";
      case OTHER -> "Other (Cleanup or Flake)";
      case "api-change" -> "API Change";
      case "failing-test" -> "Failing Test";
      default -> capitalised(section);
    };
  }

  private static boolean isLabel(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (!Character.isLetterOrDigit(word.charAt(i)) && word.charAt(i) != '-') {
        return false;
      }
    }
    return !word.isEmpty();
  }

  private static String sectionOf(String kind) {
    return kind.equals("regression") ? "bug" : kind.equals("flake") ? OTHER : kind;
  }

  private static String foremost(List<String> kinds) {
    for (String kind : BY_PRIORITY) {
      if (kinds.contains(kind)) {
        return kind;
      }
    }
    return kinds.get(0);
  }

  private static String capitalised(String text) {
    int first = text.isEmpty() ? 0 : text.codePointAt(0);
    int upper = Character.toUpperCase(first);
    return upper == first
        ? text
        : Character.toString(upper) + text.substring(Character.charCount(first));
  }
}
