package changelogls.assist.release;

import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.style.SectionNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Picks the section for a new entry, among those that a file uses. */
final class SectionChoice {
  private static final List<String> FOR_THE_REST =
      List.of(
          "uncategorized",
          "changed",
          "changes",
          "other",
          "misc",
          "improvement",
          "enhancement",
          "general");

  /** Words for a change that users have to adapt to. */
  private static final List<String> BREAKING = List.of("breaking", "incompatible", "major");

  private final List<String> names = new ArrayList<>();

  /** Whether the kinds are tags that start the entries, in place of headings. */
  private final boolean tagged;

  SectionChoice(Changelog changelog, Release release) {
    SectionNames sections = changelog.style().sections();
    int level = sections.level();
    // The release's own come first, since a template's sections may never have been used.
    for (Section section : release.sections().get(0).subsections()) {
      if (!release.isDraft() && (level == 0 || section.level() == level)) {
        names.add(section.title());
      }
    }
    names.addAll(level > 0 ? sections.at(level, release) : sections.labels());
    List<String> tags = names.isEmpty() ? sections.tags() : List.of();
    tagged = !tags.isEmpty();
    names.addAll(tags);
  }

  /** The heading for an entry of that kind; empty if it goes under none. */
  String headingFor(String kind) {
    return tagged ? "" : kind;
  }

  /** What starts an entry of that kind, unless its words have a tag of their own. */
  String tagFor(String kind, String words) {
    return tagged && !kind.isEmpty() && SectionNames.tagOf(words).isEmpty()
        ? "[" + kind.toUpperCase(Locale.ROOT) + "] "
        : "";
  }

  /** Empty if no section fits. */
  String forTitle(PullRequestTitle title) {
    return first(title.breaking() ? BREAKING : List.of())
        .or(() -> first(hintsFor(title.verb())))
        .or(() -> first(FOR_THE_REST))
        .orElse("");
  }

  /** The file's own heading for what the user named, such as "Bug fixes" for "fixed". */
  String named(String name) {
    String key = Heading.keyOf(name);
    return names.stream()
        .filter(own -> Heading.keyOf(own).equals(key))
        .findFirst()
        .or(() -> first(hintsFor(key)))
        .or(() -> SectionNames.KEEP_A_CHANGELOG.stream().filter(name::equalsIgnoreCase).findFirst())
        .orElse(name);
  }

  /** How the words of a fitting heading start, the best first. */
  private static List<String> hintsFor(String verb) {
    return switch (verb) {
      case "fix", "fixed", "fixes", "bugfix", "correct", "prevent" -> List.of("fix", "bug");
      case "add", "added", "adds", "feat", "feature", "support", "implement", "introduce" ->
          List.of("add", "feature", "enhancement");
      case "changed" -> List.of("change");
      case "remove", "removed", "removes", "drop" -> List.of("remov");
      case "deprecate", "deprecated", "deprecates" -> List.of("deprecat");
      case "perf", "optimize", "speed" -> List.of("perf");
      case "security" -> List.of("security");
      case "doc", "docs", "document" -> List.of("doc");
      case "deps", "bump" -> List.of("dependenc");
      default -> List.of();
    };
  }

  /** "Breaking changes" and "Security fixes" claim more than a guess can know. */
  private Optional<String> first(List<String> hints) {
    for (String hint : hints) {
      for (String name : names) {
        String key = " " + Heading.keyOf(name);
        boolean claimsMore =
            (BREAKING.stream().anyMatch(key::contains) && !BREAKING.contains(hint))
                || (key.contains("security") && !hint.equals("security"));
        if (key.contains(" " + hint) && !claimsMore) {
          return Optional.of(name);
        }
      }
    }
    return Optional.empty();
  }
}
