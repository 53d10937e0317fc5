package changelogls.lint;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.SuppressionComment;
import changelogls.model.SuppressionComment.Command;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a file in which its comments turn rules off. */
public final class Suppressions {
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

  Suppressions(Changelog changelog, List<Directive> directives) {
    Map<String, Integer> offSince = new HashMap<>();
    Map<String, Integer> onSince = new HashMap<>();
    int target = 0;
    for (Directive directive : directives) {
      if (directive.command == null) {
        continue;
      }
      switch (directive.command) {
        case DISABLE_NEXT -> {
          // A run of comments has one target.
          target = target >= directive.end ? target : afterComments(changelog, directive.end);
          add(disabled, directive.rule, new Span(directive.end, endOfTarget(changelog, target)));
        }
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
    Directive end = new Directive(Command.ENABLE, ALL, changelog.text().length() + 1);
    close(disabled, offSince, end);
    close(excepted, onSince, end);
  }

  static List<Directive> directivesIn(Release release) {
    List<Directive> directives = new ArrayList<>(0);
    for (int index : release.frame()) {
      Passage passage = release.passages().get(index);
      for (SuppressionComment comment : SuppressionComment.in(passage)) {
        int end = release.passages().start(index) + comment.span().end();
        if (comment.rules().isEmpty()) {
          directives.add(new Directive(comment.command(), ALL, end));
        }
        for (Span rule : comment.rules()) {
          directives.add(new Directive(comment.command(), rule.of(passage.source()), end));
        }
      }
    }
    return directives;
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
