package changelogls.model.style;

import changelogls.model.reference.Repository;

/**
 * A way to write a pull request or a person.
 *
 * @param definition the link definition that the text needs, or else the empty string
 */
public record MentionForm(String text, String definition) {
  /** Stands for the number or login. */
  static final String SLOT = "\0";

  /** {@code [#12](…/pull/12)}, for a file that shows no form of its own. */
  public static MentionForm pullRequestLink(Repository repository) {
    return repository.isOnGitLab()
        ? new MentionForm(
            "[!" + SLOT + "](" + repository.url() + "/-/merge_requests/" + SLOT + ")", "")
        : new MentionForm("[#" + SLOT + "](" + repository.url() + "/pull/" + SLOT + ")", "");
  }

  public String with(String id) {
    return text.replace(SLOT, id);
  }

  public String definitionOf(String id) {
    return definition.replace(SLOT, id);
  }

  public boolean isForPeople() {
    return text.contains("@" + SLOT);
  }

  public boolean isMergeRequest() {
    return text.contains("!" + SLOT) || text.contains("/merge_requests/");
  }

  /** Whether it has no URL, neither its own nor through a definition. */
  public boolean isBare() {
    return !text.contains("/" + SLOT) && definition.isEmpty();
  }
}
