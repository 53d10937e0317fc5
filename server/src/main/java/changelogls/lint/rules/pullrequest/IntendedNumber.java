package changelogls.lint.rules.pullrequest;

import changelogls.facts.Author;
import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.lint.Context;
import changelogls.lint.Fix;
import changelogls.model.Passage;
import changelogls.model.PassageWords;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Reference;
import changelogls.prose.Wording;
import changelogls.text.Edit;
import changelogls.write.CreditEdits;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells from an entry's words and author which pull request it is about. */
public final class IntendedNumber {
  /** The likeness from which a text may be a rewording of another. */
  public static final double ALIKE = 0.5;

  /** A number is suggested only for a text that shares this much of its words with the entry. */
  private static final double CONVINCING = 0.7;

  /**
   * Follow-ups have similar titles, so the text must also be this far ahead of the next best,
   * unless it alone has exactly the entry's words.
   */
  private static final double MARGIN = 0.2;

  /** A shorter text, such as "Fix typo", fits many pull requests. */
  private static final int MIN_WORDS = 3;

  /** In a repository without tags, every pull request counts as unreleased. */
  private static final int MAX_UNRELEASED = 1000;

  private IntendedNumber() {}

  /** The number that fits the text far better than the cited one, or 0 if there is none. */
  public static int of(Context context, List<Passage> passages, PrId cited) {
    Facts facts = context.facts();
    String repository = facts.repository().orElse(null);
    return repository == null || !cited.belongsTo(repository)
        ? 0
        : context
            .cache()
            .get(
                "intended number",
                facts,
                List.of(cited.number(), List.copyOf(passages)),
                () -> search(context, passages, cited));
  }

  /** Which of a link's two numbers the facts support, or 0 if they do not tell. */
  public static int between(Facts facts, Passage passage, PrId one, PrId other) {
    int lead = evidence(facts, passage, one) - evidence(facts, passage, other);
    PrId best = lead > 0 ? one : other;
    return Math.abs(lead) >= 2 && facts.pullRequest(best).isPresent() ? best.number() : 0;
  }

  static Fix fix(Reference reference, int origin, int number) {
    List<Edit> edits = CreditEdits.renumber(reference, origin, number);
    return Fix.offered("Change " + reference.name() + " to " + name(reference, number), edits);
  }

  public static String name(Reference like, int number) {
    return (like.isMergeRequest() ? "!" : "#") + number;
  }

  private static int search(Context context, List<Passage> passages, PrId cited) {
    Facts facts = context.facts();
    Wording words = PassageWords.wording(passages);
    if (words.topicCount() < MIN_WORDS || words.likeness(wordsOf(facts, cited)) >= ALIKE) {
      return 0;
    }
    int best = 0;
    double most = 0;
    double second = 0;
    for (Map.Entry<Integer, Wording> candidate :
        context.cache().get("words by number", facts, () -> candidates(facts)).entrySet()) {
      double likeness = words.likeness(candidate.getValue());
      second = Math.max(second, Math.min(most, likeness));
      best = likeness > most ? candidate.getKey() : best;
      most = Math.max(most, likeness);
    }
    return most >= CONVINCING
            && (most - second >= MARGIN || (most == 1 && second < 1))
            && authorship(facts, passages.get(passages.size() - 1), PrId.own(best)) >= 0
        ? best
        : 0;
  }

  private static Map<Integer, Wording> candidates(Facts facts) {
    Stream<Integer> numbers =
        facts.draft().isPresent()
            ? facts.draft().orElseThrow().notes().keySet().stream()
            : facts.history().stream()
                .flatMap(
                    history ->
                        Stream.concat(
                            history.recentlyMerged().stream(),
                            history.mergedSinceLastTag().stream().limit(MAX_UNRELEASED)))
                .map(PullRequest::number);
    return numbers.distinct().collect(Collectors.toMap(n -> n, n -> wordsOf(facts, PrId.own(n))));
  }

  private static Wording wordsOf(Facts facts, PrId pr) {
    return PassageWords.wording(
        facts
            .draftNote(pr)
            .map(Draft.Note::text)
            .or(() -> facts.pullRequest(pr).map(PullRequest::title))
            .orElse(""));
  }

  private static int evidence(Facts facts, Passage passage, PrId pr) {
    if (facts.existence(pr) == Facts.Existence.MISSING) {
      return -3;
    }
    boolean alike = passage.wording().likeness(wordsOf(facts, pr)) >= ALIKE;
    return authorship(facts, passage, pr) + (alike ? 2 : 0);
  }

  /** Positive if the passage credits the pull request's author, negative if it surely does not. */
  private static int authorship(Facts facts, Passage passage, PrId pr) {
    Credit credit = passage.credit();
    Author author = facts.pullRequest(pr).map(PullRequest::author).orElse(Author.UNKNOWN);
    if (credit == null || credit.authors().isEmpty()) {
      return 0;
    }
    if (credit.authors().stream().anyMatch(by -> by.name().equalsIgnoreCase(author.login()))) {
      return 2;
    }
    return author.certainty() == Author.Certainty.CERTAIN ? -1 : 0;
  }
}
