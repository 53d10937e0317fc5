package changelogls.assist;

import changelogls.facts.Author;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.lint.Citations;
import changelogls.model.Changelog;
import changelogls.model.Conventions;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.text.Edit;
import changelogls.text.Edits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a pull request's credit as the file's newest entries write theirs. */
public final class CreditStyle {
  private static final int SAMPLE = 50;
  private static final String PR = "\1";
  private static final String AUTHOR = "\2";
  private static final String TITLE = "\3";
  private static final String PLAIN = TITLE + " (" + PR + ")";

  private final OpenChangelog opened;
  private final Conventions.Template reference;
  private final Map<String, Integer> shapes = new LinkedHashMap<>();

  /** An entry's text, with stand-ins for its parts. */
  private final String shape;

  private int sampled;
  private boolean listsSigs;

  /**
   * @param typing the passage that is being written, which says nothing of the style yet
   */
  public CreditStyle(OpenChangelog opened, @Nullable Passage typing) {
    this.opened = opened;
    this.reference = referenceForm(opened);
    Changelog changelog = opened.changelog();
    Stream.concat(Stream.of(changelog.current()), changelog.published().stream())
        .distinct()
        .takeWhile(release -> sampled < SAMPLE)
        .forEach(release -> sample(release, typing));
    listsSigs |= opened.facts().hasDraft();
    String usual = opened.facts().hasDraft() ? TITLE + " (" + PR + ", " + AUTHOR + ")" : PLAIN;
    this.shape =
        shapes.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(usual);
  }

  public char sigil() {
    return reference.isMergeRequest() ? '!' : '#';
  }

  public String reference(PullRequest pr) {
    return reference.with(Integer.toString(pr.number()));
  }

  /** What follows an entry's words, without the SIG list. */
  public String credit(PullRequest pr) {
    String own = shapeFor(pr);
    return own.startsWith(TITLE) ? fill(own.substring(1).strip(), pr) : reference(pr);
  }

  /** With a space before it; empty if the file has no such lists or the SIGs are not known. */
  public String sigList(PullRequest pr) {
    List<String> names = listsSigs ? Citations.sigNames(pr.sigs(), opened.sigs()) : List.of();
    return names.isEmpty() ? "" : " " + SigList.format(names);
  }

  /** A whole entry without its bullet. */
  public String entry(PullRequest pr, String title) {
    return fill(shapeFor(pr), pr).replace(TITLE, PlainText.inMarkdown(title)).strip() + sigList(pr);
  }

  /** The link definitions that {@code written} needs and the file lacks. */
  public List<Edit> definitions(PullRequest pr, String written) {
    Conventions.Template handle = opened.changelog().conventions().handle();
    String login = loginOf(pr, opened);
    return Stream.of(
            reference.define(opened.changelog(), Integer.toString(pr.number())),
            login != null && written.contains(handle.with(login))
                ? handle.define(opened.changelog(), login)
                : null)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Null if it is not known, or is only the owner of the repository that the branch was in. */
  public static @Nullable String loginOf(PullRequest pr, OpenChangelog opened) {
    String login = pr.author().login();
    if (login == null || !login.chars().allMatch(c -> Handle.isLoginChar((char) c))) {
      return null;
    }
    String repository = opened.facts().history().map(History::repository).orElse(PrId.OWN);
    boolean owner =
        pr.author().certainty() == Author.Certainty.GUESS
            && repository.contains("/" + login.toLowerCase(Locale.ROOT) + "/");
    return owner ? null : login;
  }

  private String shapeFor(PullRequest pr) {
    return shape.contains(AUTHOR) && loginOf(pr, opened) == null ? PLAIN : shape;
  }

  private String fill(String text, PullRequest pr) {
    String login = Objects.requireNonNullElse(loginOf(pr, opened), "");
    return text.replace(PR, reference(pr))
        .replace(AUTHOR, opened.changelog().conventions().handle().with(login));
  }

  private void sample(Release release, @Nullable Passage typing) {
    for (int i = 0; i < release.entries().size() && sampled < SAMPLE; i++) {
      Passage head = release.entries().get(i).head();
      String own = head.equals(typing) ? null : shapeOf(head);
      if (own != null) {
        sampled++;
        shapes.merge(own, 1, Integer::sum);
        listsSigs |= head.sigs() != null;
      }
    }
  }

  private static @Nullable String shapeOf(Passage passage) {
    String source = passage.source();
    Credit credit = passage.credit();
    if (credit == null) {
      Reference first = passage.references().isEmpty() ? null : passage.references().get(0);
      boolean opens =
          first != null
              && first.number() > 0
              && first.span().start() == passage.block().text().start();
      return first != null && opens
          ? PR + (source.startsWith(":", first.span().end()) ? ": " : " ") + TITLE
          : null;
    }
    if (credit.references().size() > 1
        || credit.authors().size() > 1
        || credit.references().get(0).number() == 0) {
      return null;
    }
    int start = credit.span().start();
    List<Edit> slots = new ArrayList<>();
    slots.add(new Edit(credit.references().get(0).span(), PR).shift(-start));
    credit.authors().forEach(by -> slots.add(new Edit(by.span(), AUTHOR).shift(-start)));
    String own = Edits.apply(credit.span().of(source), slots).replaceAll("\\s+", " ");
    String lead = own.startsWith(AUTHOR) && source.startsWith(" by ", start - 4) ? " by " : " ";
    boolean balanced = own.replace("(", "").length() == own.replace(")", "").length();
    return balanced && !own.contains("[") && !own.contains("]") ? TITLE + lead + own : null;
  }

  private static Conventions.Template referenceForm(OpenChangelog opened) {
    Conventions.Template own = opened.changelog().conventions().reference();
    if (Citations.isOnGitLab(opened.facts()) && !own.isMergeRequest()) {
      String repository = opened.facts().history().orElseThrow().repository();
      return Conventions.pullRequestLink(Repository.named("https://" + repository));
    }
    Conventions.Template linked =
        opened.settings().repository() == null ? null : opened.linkedReference();
    return linked != null ? linked : own;
  }
}
