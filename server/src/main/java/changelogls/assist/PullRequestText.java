package changelogls.assist;

import changelogls.facts.Author;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Repository;
import changelogls.model.style.CreditForm;
import changelogls.model.style.MentionForm;
import changelogls.text.Edit;
import changelogls.write.LinkEdits;
import changelogls.write.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes what is known about a pull request as an entry or a credit, in the file's style. */
public final class PullRequestText {
  private final OpenChangelog opened;
  private final MentionForm reference;
  private final CreditForm form;

  /**
   * @param typing the passage that is being written, which says nothing of the style yet
   */
  public PullRequestText(OpenChangelog opened, @Nullable Passage typing) {
    this.opened = opened;
    this.reference = referenceForm(opened);
    CreditForm own = opened.changelog().style().credit(typing);
    this.form = opened.facts().hasDraft() ? own.inKubernetesDraft() : own;
  }

  public char sigil() {
    return reference.isMergeRequest() ? '!' : '#';
  }

  public String reference(PullRequest pr) {
    return reference.with(Integer.toString(pr.number()));
  }

  /** What follows an entry's words, without the SIG list. */
  public String credit(PullRequest pr) {
    return form.credit(reference(pr), author(pr));
  }

  /** With a space before it; empty if the file has no such lists or the SIGs are not known. */
  public String sigList(PullRequest pr) {
    List<String> names = form.listsSigs() ? opened.sigs().namesOf(pr.sigs()) : List.of();
    return names.isEmpty() ? "" : " " + SigList.format(names);
  }

  /** A whole entry without its bullet. */
  public String entry(PullRequest pr, String title) {
    return form.entry(PlainText.inMarkdown(title), reference(pr), author(pr)) + sigList(pr);
  }

  /**
   * An entry that someone has worded, without its bullet.
   *
   * @param number 0 if it names no pull request
   */
  public String entry(String markdown, int number, @Nullable String login) {
    return form.entryWithAll(
        markdown,
        number == 0 ? null : reference.with(Integer.toString(number)),
        login == null ? null : opened.changelog().style().handle().with(login));
  }

  /** The link definitions that {@code written} needs and the file lacks. The number may be 0. */
  public List<Edit> definitions(
      Changelog changelog, int number, @Nullable String login, String written) {
    MentionForm handle = opened.changelog().style().handle();
    List<Edit> edits = new ArrayList<>();
    if (number > 0) {
      edits.addAll(LinkEdits.define(changelog, reference, Integer.toString(number)));
    }
    if (login != null && written.contains(handle.with(login))) {
      edits.addAll(LinkEdits.define(changelog, handle, login));
    }
    return edits;
  }

  /** Null if it is not known, or is only the owner of the repository that the branch was in. */
  public static @Nullable String loginOf(PullRequest pr, OpenChangelog opened) {
    String login = pr.author().login();
    if (login == null || !Handle.hasOnlyLoginChars(login)) {
      return null;
    }
    String repository = opened.facts().history().map(History::repository).orElse(PrId.OWN);
    boolean owner =
        pr.author().certainty() == Author.Certainty.GUESS
            && repository.contains("/" + login.toLowerCase(Locale.ROOT) + "/");
    return owner ? null : login;
  }

  private @Nullable String author(PullRequest pr) {
    String login = loginOf(pr, opened);
    return login == null ? null : opened.changelog().style().handle().with(login);
  }

  private static MentionForm referenceForm(OpenChangelog opened) {
    MentionForm own = opened.changelog().style().reference();
    Repository home = opened.repository();
    return home != null && own.isBare() && opened.settings().repository() != null
        ? MentionForm.pullRequestLink(home)
        : own.forPullRequestsOf(home);
  }
}
