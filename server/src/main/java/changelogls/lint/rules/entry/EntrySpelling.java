package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.EntryProse;
import changelogls.model.Release;
import changelogls.prose.Prose;
import changelogls.prose.Spelling;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

public final class EntrySpelling extends AbstractRule implements Rule.OnFile {
  public EntrySpelling() {
    super(
        "entry-spelling",
        Severity.OFF,
        "One of the project's own terms that a pending entry spells differently.",
        """
        The rule learns the project's terms from the pending release and the ten releases next \
        to it. A term is the repository's name, or a word with an inner capital such as \
        `GitHub`. It must be spelled the same way at least three times, and in at least three \
        uses out of four. The rule reports a term in another letter case, and a typo in a long \
        term. It does not look at code, links, paths or flags.""",
        """
        ## Unreleased

        - Fixed the link to Github.

        ## 1.0.0

        - Added GitHub login, GitHub search and GitHub export.
        """,
        "Offered: change the word to its usual spelling.");
  }

  /** Ten releases show a project's habits, and keep the work for a keystroke bounded. */
  private static final int RELEASES = 10;

  /** A spelling that is used twice may be one mistake, copied. */
  private static final int MIN_USES = 3;

  /** A shorter term is often just one letter away from an ordinary word. */
  private static final int MIN_LENGTH_FOR_SLIPS = 8;

  /** Each rare word is compared with each long term, so their number is bounded. */
  private static final int MAX_LONG_TERMS = 500;

  /** Shorter words, such as "IT" and "OS", are often ordinary words in another letter case. */
  private static final int MIN_TERM_LENGTH = 3;

  private record EntryWords(int start, EntryProse source, List<Prose.Word> words) {}

  /**
   * The words of one release.
   *
   * @param uses of each word in any letter case, by its lower case
   * @param terms uses of each spelling that has an inner capital, or names the repository
   */
  private record WordCounts(
      List<EntryWords> entries, Map<String, Integer> uses, Map<String, Integer> terms) {
    void add(Prose.Word word, String projectName) {
      String text = word.text();
      String lower = text.toLowerCase(Locale.ROOT);
      uses.merge(lower, 1, Integer::sum);
      // One capital alone may be due to a title or an API kind, as in "Security" and "Pods".
      boolean ownCapital =
          !lower.endsWith(text.substring(1))
              || (!word.opensSentence() && lower.equals(projectName));
      if (ownCapital && !text.equals(lower) && text.length() >= MIN_TERM_LENGTH) {
        terms.merge(text, 1, Integer::sum);
      }
    }
  }

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    for (Release pending : changelog.pendingReleases()) {
      check(changelog, pending, context, findings);
    }
  }

  private static void check(
      Changelog changelog, Release pending, Context context, Findings findings) {
    int index = changelog.indexOf(pending);
    List<WordCounts> sample = new ArrayList<>();
    for (int i = Math.max(0, index - RELEASES);
        i < changelog.releases().size() && sample.size() <= RELEASES;
        i++) {
      Release release = changelog.releases().get(i);
      sample.add(context.cache().get("word counts " + i, release, () -> count(release)));
    }
    Map<String, String> terms = termsOf(sample);
    List<String> longTerms =
        terms.keySet().stream()
            .filter(term -> term.length() >= MIN_LENGTH_FOR_SLIPS)
            .sorted()
            .limit(MAX_LONG_TERMS)
            .toList();
    for (EntryWords entry : sample.get(Math.min(index, RELEASES)).entries) {
      for (Prose.Word word : entry.words) {
        String lower = word.text().toLowerCase(Locale.ROOT);
        String term = terms.get(lower);
        if (term == null
            && lower.length() >= MIN_LENGTH_FOR_SLIPS - 1
            && uses(sample, lower) == 1) {
          term = terms.get(slipped(lower, longTerms));
        }
        if (term != null && !isSpelled(word, term)) {
          Span span = entry.source.locate(word.span()).shift(changelog.start(index) + entry.start);
          findings
              .report(
                  span,
                  "This changelog writes "
                      + Findings.quote(term)
                      + ", not "
                      + Findings.quote(word.text())
                      + ".")
              .fix(Fix.changeTo(span, term));
        }
      }
    }
  }

  private static WordCounts count(Release release) {
    WordCounts counts = new WordCounts(new ArrayList<>(), new HashMap<>(), new HashMap<>());
    String projectName = "";
    for (Entry entry : release.entries()) {
      String project = entry.citations().isEmpty() ? null : entry.citations().get(0).project();
      projectName = project == null ? projectName : project.substring(project.lastIndexOf('/') + 1);
      if (entry.parent() == null) {
        EntryProse source = new EntryProse(entry);
        List<Prose.Word> words = source.prose().words();
        counts.entries.add(new EntryWords(entry.lines().start(), source, words));
        for (Prose.Word word : words) {
          counts.add(word, projectName);
        }
      }
    }
    return counts;
  }

  /** The usual spellings, by their lower case. */
  private static Map<String, String> termsOf(List<WordCounts> sample) {
    Map<String, Integer> spellings = new HashMap<>();
    for (WordCounts counts : sample) {
      counts.terms.forEach((text, count) -> spellings.merge(text, count, Integer::sum));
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

  private static int uses(List<WordCounts> sample, String lower) {
    int uses = 0;
    for (WordCounts counts : sample) {
      uses += counts.uses.getOrDefault(lower, 0);
    }
    return uses;
  }

  private static String slipped(String word, List<String> terms) {
    for (String term : terms) {
      if (Spelling.isTypoOf(word, term)) {
        return term;
      }
    }
    return word;
  }

  private static boolean isSpelled(Prose.Word word, String term) {
    return word.text().equals(term)
        || (word.opensSentence()
            && word.text().equals(Character.toUpperCase(term.charAt(0)) + term.substring(1)));
  }
}
