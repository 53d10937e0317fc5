package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.prose.CodeWords;
import changelogls.prose.Prose;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class EntryCode extends AbstractRule implements Rule.OnProse {
  public EntryCode() {
    super(
        "entry-code",
        Severity.OFF,
        Severity.INFORMATION,
        "A flag, feature gate, identifier or version in a pending entry that has no backticks.",
        """
        Kubernetes release notes write these as code. The rule recognises them by their form: \
        `--flag`, \
        `lowerCamelCase`, `snake_case`, `call()`, `.spec.field`, `/path`, `k8s.io/api`, \
        `v1beta1` and `v1.2.3`. A word in `UpperCamelCase` is reported only where the sentence \
        shows that it is a feature gate or a field, or if it has five or more parts, because \
        API kinds such as ResourceClaim are written without backticks. Names such as gRPC, links, and words inside a longer \
        quotation are left alone.""",
        """
        ## Unreleased

        - Added the --max-pods flag. (#6, @ada)
        """,
        """
        Offered: put the word in backticks, which replace any quotes around it. A quoted \
        command is put in backticks as a whole.""");
  }

  /** No identifier is this long, and a longer run of characters is not searched. */
  private static final int MAX_WORD_LENGTH = 200;

  private static final String GATE = "a feature gate";
  private static final Set<String> GATE_NAMES = Set.of("gate", "feature-gate", "featuregate");

  /** What a name is when one of these follows it, as in "the SidecarContainers feature gate". */
  private static final Map<String, String> CODE_NOUNS =
      Map.of(
          "feature",
          GATE,
          "feature-gate",
          GATE,
          "featuregate",
          GATE,
          "gate",
          GATE,
          "field",
          "a field",
          "flag",
          "a flag",
          "metric",
          "a metric",
          "method",
          "a function",
          "function",
          "a function");

  private static final Set<String> SWITCHED = Set.of("enabled", "disabled", "turned", "locked");
  private static final Set<String> STAGES = Set.of("alpha", "beta", "stable", "ga");
  private static final Set<String> COMMANDS = Set.of("kubectl", "kubeadm");

  @Override
  public void check(Prose prose, Context context, Findings findings) {
    String text = prose.text();
    if (hasLoneBacktick(prose)) {
      return;
    }
    List<Span> words = wordsOf(text);
    int quotedUntil = 0;
    for (int i = 0; i < words.size(); i++) {
      Span word = words.get(i);
      if (word.start() < quotedUntil || word.length() == 0) {
        continue;
      }
      int close = closingQuote(prose, word.start());
      quotedUntil = close;
      if (close > word.end()) {
        if (COMMANDS.contains(word.of(text))
            && !text.substring(word.start(), close).contains("`")) {
          report(text, new Span(word.start(), close), true, "a command", findings);
        }
        continue;
      }
      String what =
          word.length() > MAX_WORD_LENGTH || prose.isVerbatim(word.start())
              ? null
              : describe(text, words, i, close == word.end());
      if (what != null) {
        report(text, word, close == word.end(), what, findings);
      }
    }
  }

  private static void report(
      String text, Span code, boolean quoted, String what, Findings findings) {
    int quotes = quoted ? 1 : 0;
    findings
        .report(
            code, Findings.quote(code.of(text)) + " looks like " + what + ". Put it in backticks.")
        .fix(
            Fix.offered(
                "Put in backticks",
                new Edit(
                    new Span(code.start() - quotes, code.end() + quotes),
                    "`" + code.of(text) + "`")));
  }

  private static @Nullable String describe(
      String text, List<Span> words, int index, boolean quoted) {
    String word = words.get(index).of(text);
    CodeWords.Shape form = CodeWords.shapeOf(word);
    if (form != null) {
      return word.equalsIgnoreCase("action_required") ? null : form.description();
    }
    boolean camelCase = CodeWords.isUpperCamelCase(word);
    if (!camelCase && !quoted) {
      return null;
    }
    boolean adjoins = text.startsWith(" ", words.get(index).end() + (quoted ? 1 : 0));
    String noun = adjoins ? CODE_NOUNS.get(lower(text, words, index + 1)) : null;
    return noun == null && camelCase && isFeatureGate(text, words, index) ? GATE : noun;
  }

  /** As in "feature gate X", "promoted X to beta", "X is now GA" and "when X is enabled". */
  private static boolean isFeatureGate(String text, List<Span> words, int index) {
    String before = lower(text, words, index - 1);
    String after = lower(text, words, index + 1);
    if (GATE_NAMES.contains(before)) {
      return text.charAt(words.get(index - 1).end()) != '.'
          && text.charAt(words.get(index - 1).end()) != ',';
    }
    String lead = before.equals("the") ? lower(text, words, index - 2) : before;
    String state = lower(text, words, index + 2);
    if (after.equals("to")) {
      return (lead.startsWith("promote") || lead.startsWith("graduate")) && STAGES.contains(state);
    }
    state = state.equals("now") ? lower(text, words, index + 3) : state;
    return after.equals("is")
        && (lead.isEmpty() || lead.equals("when") || lead.equals("if"))
        && (STAGES.contains(state) || SWITCHED.contains(state));
  }

  /** The runs of characters between spaces, without the punctuation of the sentence around them. */
  private static List<Span> wordsOf(String text) {
    List<Span> words = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      int start = at;
      at = Lines.wordEnd(text, start, text.length());
      int end = at;
      if (start == end) {
        continue;
      }
      while (start < end && "(\"'".indexOf(text.charAt(start)) >= 0) {
        start++;
      }
      while (end > start
          && ".,;:!?)\"'".indexOf(text.charAt(end - 1)) >= 0
          && !text.startsWith("()", end - 2)) {
        end--;
      }
      words.add(new Span(start, end));
    }
    return words;
  }

  /**
   * Where the quotation that opens just before {@code start} is closed, or -1. Quotes around the
   * whole note, and doubled ones, are left to {@link EntryStyle}.
   */
  private static int closingQuote(Prose prose, int start) {
    String text = prose.text();
    char quote = start < 2 ? ' ' : text.charAt(start - 1);
    if ((quote != '"' && quote != '\'')
        || text.charAt(start - 2) == quote
        || prose.isVerbatim(start - 1)) {
      return -1;
    }
    for (int at = start; at < Math.min(text.length(), start + MAX_WORD_LENGTH); at++) {
      if (text.charAt(at) == '\n') {
        break;
      }
      if (text.charAt(at) == quote
          && (at + 1 == text.length() || !Character.isLetter(text.charAt(at + 1)))) {
        return at;
      }
    }
    return -1;
  }

  /** A new backtick would pair with it, and turn the wrong text into code. */
  private static boolean hasLoneBacktick(Prose prose) {
    String text = prose.text();
    for (int at = text.indexOf('`'); at >= 0; at = text.indexOf('`', at + 1)) {
      if (!prose.isVerbatim(at)) {
        return true;
      }
    }
    return false;
  }

  private static String lower(String text, List<Span> words, int index) {
    return index < 0 || index >= words.size()
        ? ""
        : words.get(index).of(text).toLowerCase(Locale.ROOT);
  }
}
