package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

public final class EntrySpelling implements Rule.OnFile {
  private static final About ABOUT =
      new About(
          "entry-spelling",
          Severity.OFF,
          "One of the project's own terms, spelled otherwise in a pending entry.",
          """
          The terms are learnt from the pending release and the ten next to it: the repository's \
          name, and words with an inner capital such as `GitHub`, that have one spelling at least \
          three times and in three uses out of four. Another letter case is reported, and a slip \
          in a long term. Code, links, paths and flags are left alone.""",
          """
          ## Unreleased

          - Fixed the link to Github.

          ## 1.0.0

          - Added GitHub login, GitHub search and GitHub export.
          """,
          "Offered: the usual spelling.");

  private static final int RELEASES = 10;
  private static final int MIN_USES = 3;

  /** A shorter term is one slip away from some ordinary word. */
  private static final int MIN_LENGTH_FOR_SLIPS = 8;

  private static final int MAX_LONG_TERMS = 500;

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    Release pending = changelog.pending();
    if (pending == null) {
      return;
    }
    int index = changelog.indexOf(pending);
    List<Vocabulary> sample = new ArrayList<>();
    for (int i = Math.max(0, index - RELEASES);
        i < changelog.releases().size() && sample.size() <= RELEASES;
        i++) {
      Release release = changelog.releases().get(i);
      sample.add(
          context
              .cache()
              .get("vocabulary " + sample.size(), release, () -> new Vocabulary(release)));
    }
    Map<String, String> terms = termsOf(sample);
    List<String> longTerms =
        terms.keySet().stream()
            .filter(term -> term.length() >= MIN_LENGTH_FOR_SLIPS)
            .sorted()
            .limit(MAX_LONG_TERMS)
            .toList();
    for (Vocabulary.Word word : sample.get(Math.min(index, RELEASES)).words) {
      String term = terms.get(word.lower());
      if (term == null
          && word.text().length() >= MIN_LENGTH_FOR_SLIPS - 1
          && uses(sample, word.lower()) == 1) {
        term = terms.get(slipped(word.lower(), longTerms));
      }
      if (term != null && !isSpelled(word, term)) {
        Span span = word.span().shift(changelog.start(index));
        findings
            .report(
                span,
                "This changelog writes "
                    + Findings.quote(term)
                    + ", not "
                    + Findings.quote(word.text())
                    + ".")
            .fix(Fix.offered("Change to " + term, new Edit(span, term)));
      }
    }
  }

  /** The usual spellings, by their lower case. */
  private static Map<String, String> termsOf(List<Vocabulary> sample) {
    Map<String, Integer> spellings = new HashMap<>();
    for (Vocabulary vocabulary : sample) {
      vocabulary.capitalised.forEach((text, count) -> spellings.merge(text, count, Integer::sum));
    }
    Map<String, String> terms = new HashMap<>();
    spellings.forEach(
        (text, count) -> {
          String lower = text.toLowerCase(Locale.ROOT);
          if (count >= MIN_USES && 4 * count >= 3 * uses(sample, lower)) {
            terms.put(lower, text);
          }
        });
    return terms;
  }

  private static int uses(List<Vocabulary> sample, String lower) {
    int uses = 0;
    for (Vocabulary vocabulary : sample) {
      uses += vocabulary.uses.getOrDefault(lower, 0);
    }
    return uses;
  }

  private static String slipped(String word, List<String> terms) {
    for (String term : terms) {
      if (Typos.isSlipOf(word, term)) {
        return term;
      }
    }
    return word;
  }

  private static boolean isSpelled(Vocabulary.Word word, String term) {
    return word.text().equals(term)
        || (word.opensSentence()
            && word.text().equals(Character.toUpperCase(term.charAt(0)) + term.substring(1)));
  }
}
