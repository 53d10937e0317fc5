package changelogls.index;

import changelogls.facts.sigs.Sigs;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import org.jspecify.annotations.Nullable;

/**
 * What a name in a changelog stands for, however it is written.
 *
 * @param name a login or a SIG's name as written; empty for a number
 * @param project {@code owner/name}; null where the file's own repository is implied
 */
public record Subject(Category category, int number, String name, @Nullable String project) {
  /** GitHub numbers its PRs and issues together, and GitLab its merge requests apart. */
  public enum Category {
    NUMBER,
    MERGE_REQUEST,
    PERSON,
    SIG
  }

  /** Null for a commit, a range or a placeholder. */
  static @Nullable Subject of(Mention mention) {
    if (!(mention instanceof Reference reference)) {
      return new Subject(Category.PERSON, 0, mention.id(), null);
    }
    Category category = reference.isMergeRequest() ? Category.MERGE_REQUEST : Category.NUMBER;
    return reference.number() == 0
        ? null
        : new Subject(category, reference.number(), "", reference.project());
  }

  static Subject ofSig(String name) {
    return new Subject(Category.SIG, 0, Sigs.key(name), null);
  }

  /** With the repository that its file implies. */
  public Subject in(@Nullable String ownProject) {
    return number > 0 && project == null ? new Subject(category, number, name, ownProject) : this;
  }

  /**
   * @param otherOwnProject the repository that {@code other}'s file implies
   */
  boolean matches(Subject other, @Nullable String otherOwnProject) {
    if (number != other.number || category != other.category) {
      return false;
    }
    String otherProject = other.project != null ? other.project : otherOwnProject;
    return number == 0
        ? name.equalsIgnoreCase(other.name)
        : project == null || otherProject == null || project.equals(otherProject);
  }

  public String label() {
    return switch (category) {
      case NUMBER -> "#" + number;
      case MERGE_REQUEST -> "!" + number;
      case PERSON -> "@" + name;
      case SIG -> name;
    };
  }
}
