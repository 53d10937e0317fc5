package changelogls.model.reference;

import changelogls.syntax.Link;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A pull request, issue, commit or compare range. What the reader sees and where the URL leads are
 * kept apart, because they can disagree; at least one of them is present.
 */
public record Reference(
    Span span, @Nullable Link link, @Nullable Shown shown, @Nullable Target target)
    implements Mention {

  /** The number of the PR or issue, by its URL where it has one; 0 for anything else. */
  public int number() {
    return target != null ? target.number() : shown != null ? shown.number() : 0;
  }

  public boolean isCommit() {
    return target != null && target.page() == Target.Page.COMMIT;
  }

  /** As {@code owner/name} in lower case; null where the file's own repository is implied. */
  public @Nullable String project() {
    return target != null ? target.project() : shown != null ? shown.project() : null;
  }

  /** Whether both name one thing, however each is written. */
  public boolean sameAs(Reference other) {
    String project = project();
    String otherProject = other.project();
    if (project != null && otherProject != null && !project.equals(otherProject)) {
      return false;
    }
    return number() > 0
        ? number() == other.number() && isMergeRequest() == other.isMergeRequest()
        : id().equals(other.id());
  }

  /** GitLab numbers merge requests and issues separately. */
  public boolean isMergeRequest() {
    return target != null ? target.isMergeRequest() : shown != null && shown.sigil().equals("!");
  }

  /** The short form for a message, such as {@code #12} or {@code !12}. */
  public String name() {
    return number() == 0
        ? id().substring(0, Math.min(id().length(), isCommit() ? 7 : 40))
        : (isMergeRequest() ? "!" : "#") + number();
  }

  @Override
  public String id() {
    return target != null ? target.id() : shown != null ? shown.id() : "";
  }
}
