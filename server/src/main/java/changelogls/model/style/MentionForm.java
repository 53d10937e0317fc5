package changelogls.model.style;

import changelogls.model.reference.Forge;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Target;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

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
    String text = "[" + repository.forge().sigil() + SLOT + "](" + repository.pullUrl(SLOT) + ")";
    return new MentionForm(text, "");
  }

  /** This form, unless it would lead to something other than a pull request of the repository. */
  public MentionForm forPullRequestsOf(@Nullable Repository repository) {
    Target target = target();
    if (repository == null) {
      return target == null ? this : new MentionForm("#" + SLOT, "");
    }
    Forge forge = repository.forge();
    boolean fits =
        target == null
            ? forge.sigil().equals("#") || isMergeRequest()
            : target.repository().sameAs(repository)
                && (target.page() == Target.Page.PULL || !forge.numbersIssuesApart());
    return fits ? this : pullRequestLink(repository);
  }

  /** Where it leads, if it has the full URL of a pull request or an issue. */
  @Nullable Target target() {
    String written = with("1") + " " + definitionOf("1");
    int start = written.lastIndexOf("http", written.lastIndexOf("://"));
    return start < 0
        ? null
        : Target.parse(written, new Span(start, Forge.endOf(written, start, ")> ")));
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
