package changelogls.model.kubernetes;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is particular to the headings that the Kubernetes release-notes generator writes. */
public final class KubernetesHeadings {
  /** In the generator's order. The set is open: it puts any other kind before these. */
  public static final List<String> KINDS =
      List.of(
          "Deprecation",
          "API Change",
          "Feature",
          "Design",
          "Documentation",
          "Failing Test",
          "Bug or Regression",
          "Other (Cleanup or Flake)",
          "Uncategorized");

  public static final String CHANGES_BY_KIND = "changes by kind";

  /** The generator lists urgent notes under both these headings, the second below the first. */
  public static final String URGENT_TITLE = "Urgent Upgrade Notes";

  public static final String URGENT_SUBTITLE =
      "(No, really, you MUST read this before you upgrade)";

  private static final String URGENT = "urgent upgrade notes";
  private static final Set<String> OWN_HEADINGS =
      Set.of(
          CHANGES_BY_KIND,
          URGENT,
          "feature",
          "api change",
          "failing test",
          "bug or regression",
          "other cleanup or flake");
  private static final Set<String> DEPENDENCY_LISTS = Set.of("added", "changed", "removed");

  private KubernetesHeadings() {}

  /** Whether a heading shows that its release follows the generator's format. */
  public static boolean isOwnHeading(String key) {
    return OWN_HEADINGS.contains(key) || isSince(key);
  }

  /** {@code Changelog since v1.2.3}, an empty sibling of the sections that follow it. */
  public static boolean isSince(String key) {
    return key.startsWith("changelog since") || key.startsWith("changes since");
  }

  public static boolean isDownloads(String key) {
    return key.startsWith("downloads for");
  }

  /** Urgent notes are indented irregularly, and are repeated under their kind. */
  public static boolean isUrgent(String key) {
    return key.startsWith(URGENT);
  }

  /** Whether the bullets under a heading describe something other than changes. */
  public static boolean listsNoEntries(String key, @Nullable String parentKey) {
    return key.equals("important security information")
        || key.startsWith("cve ")
        || isDownloads(key)
        || ("dependencies".equals(parentKey) && DEPENDENCY_LISTS.contains(key));
  }
}
