package changelogls.lint;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.SuppressionComment;
import changelogls.model.SuppressionComment.Command;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The parts of a file in which its comments turn rules off. */
final class Suppressions {
  /** Stands for every rule, in a comment that names none. */
  private static final String ALL = "";

  /**
   * One rule of one comment, which ends at {@code end}.
   *
   * @param command null if it is mistyped
   */
  record Directive(@Nullable Command command, String rule, int end) {
    boolean isUnderstood(Set<String> ruleNames) {
      return command != null && (rule.equals(ALL) || ruleNames.contains(rule));
    }

    Directive shift(int distance) {
      return new Directive(command, rule, end + distance);
    }
  }

  private final Map<String, SpanSet> disabled = new HashMap<>();

  /** Where a rule is on again although all rules were turned off. */
  private final Map<String, SpanSet> excepted = new HashMap<>();

  static Suppressions in(Changelog changelog, List<Directive> directives) {
    int[] target = {0};
    IntUnaryOperator endOfNext =
        commentEnd -> {
          // A run of comments has one target.
          target[0] = target[0] >= commentEnd ? target[0] : afterComments(changelog, commentEnd);
          return endOfTarget(changelog, target[0]);
        };
    return new Suppressions(directives, endOfNext, changelog.text().length());
  }

  /**
   * @param endOfNext given a comment's end, where that which follows it ends
   */
  Suppressions(List<Directive> directives, IntUnaryOperator endOfNext, int length) {
    Map<String, Integer> offSince = new HashMap<>();
    Map<String, Integer> onSince = new HashMap<>();

    for (Directive directive : directives) {
      if (directive.command == null) {
        continue;
      }
      switch (directive.command) {
        case DISABLE_NEXT ->
            add(
                disabled,
                directive.rule,
                new Span(directive.end, endOfNext.applyAsInt(directive.end)));
        case DISABLE -> {
          close(excepted, onSince, directive);
          offSince.putIfAbsent(directive.rule, directive.end);
        }
        case ENABLE -> {
          close(disabled, offSince, directive);
          if (offSince.containsKey(ALL)) {
            onSince.putIfAbsent(directive.rule, directive.end);
          }
        }
      }
    }
    Directive end = new Directive(Command.ENABLE, ALL, length + 1);
    close(disabled, offSince, end);
    close(excepted, onSince, end);
  }

  static List<Directive> directivesIn(Release release) {
    List<Directive> directives = new ArrayList<>(0);
    for (int index : release.frame()) {
      Passage passage = release.passages().get(index);
      for (SuppressionComment comment : SuppressionComment.in(passage)) {
        addDirectives(comment, passage.source(), release.passages().start(index), directives);
      }
    }
    return directives;
  }

  static void addDirectives(
      SuppressionComment comment, String source, int origin, List<Directive> directives) {
    int end = origin + comment.span().end();
    if (comment.rules().isEmpty()) {
      directives.add(new Directive(comment.command(), ALL, end));
    }
    for (Span rule : comment.rules()) {
      directives.add(new Directive(comment.command(), rule.of(source), end));
    }
  }

  /** A mistake is found apart from its rule, so that turning that off leaves the text protected. */
  static @Nullable String obstacleToFixes(List<Directive> directives, List<Rule> rules, Text text) {
    if (directives.isEmpty()) {
      return null;
    }
    Set<String> ruleNames = new HashSet<>();
    rules.forEach(rule -> ruleNames.add(rule.about().name()));
    for (Directive directive : directives) {
      if (!directive.isUnderstood(ruleNames)) {
        int line = text.position(directive.end).line() + 1;
        return "the changelog-ls comment on line " + line + " has a mistake";
      }
    }
    return null;
  }

  boolean hides(Finding finding) {
    int at = finding.span().start();
    return holds(disabled, finding.rule(), at)
        || (holds(disabled, ALL, at) && !holds(excepted, finding.rule(), at));
  }

  private static int afterComments(Changelog changelog, int commentEnd) {
    int at = changelog.blockStartAt(commentEnd - 1);
    do {
      at += changelog.blockAt(at).source().length();
    } while (at < changelog.text().length() && changelog.passageAt(at).isComment());
    return at;
  }

  /** The end of the entry that starts at {@code start}, or else of the block there. */
  private static int endOfTarget(Changelog changelog, int start) {
    if (start == changelog.text().length()) {
      return start;
    }
    int index = changelog.indexAt(start);
    int origin = changelog.start(index);
    Entry entry = changelog.releases().get(index).entryAt(start - origin);
    return entry != null && entry.lines().start() == start - origin
        ? origin + entry.lines().end()
        : start + changelog.passageAt(start).linesEnd();
  }

  private static void close(Map<String, SpanSet> spans, Map<String, Integer> since, Directive by) {
    for (String rule : by.rule.equals(ALL) ? List.copyOf(since.keySet()) : List.of(by.rule)) {
      Integer start = since.remove(rule);
      if (start != null) {
        add(spans, rule, new Span(start, by.end));
      }
    }
  }

  private static void add(Map<String, SpanSet> spans, String rule, Span span) {
    spans.computeIfAbsent(rule, name -> new SpanSet()).add(span);
  }

  private static boolean holds(Map<String, SpanSet> spans, String rule, int offset) {
    SpanSet own = spans.get(rule);
    return own != null && own.contains(offset);
  }
}
