package changelogls.model.reference;

import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The references and handles that close a passage and say where its change came from.
 *
 * @param span with the parentheses around it, if it has any
 * @param kubernetesForm whether it has the Kubernetes form {@code (#12, @ada)}
 */
public record Credit(
    Span span,
    List<Reference> references,
    List<Handle> authors,
    boolean parenthesised,
    boolean kubernetesForm) {
  /** More punctuation than this between two mentions is no longer one credit. */
  private static final int MAX_GAP = 400;

  public static @Nullable Credit find(String source, Span text, List<Mention> mentions) {
    int last = mentions.size() - 1;
    while (last >= 0 && mentions.get(last).span().start() >= text.end()) {
      last--;
    }
    if (last < 0 || !isGlue(source, mentions.get(last).span().end(), text.end())) {
      return null;
    }
    int kubernetesFormFrom = kubernetesFormFrom(source, mentions, last);
    int first = kubernetesFormFrom >= 0 ? kubernetesFormFrom : runFrom(source, mentions, last);
    List<Reference> references = new ArrayList<>(1);
    List<Handle> authors = new ArrayList<>(1);
    for (int i = first; i <= last; i++) {
      if (mentions.get(i) instanceof Reference reference) {
        references.add(reference);
      } else if (mentions.get(i) instanceof Handle handle) {
        authors.add(handle);
      }
    }
    int start = mentions.get(first).span().start();
    while (start > text.start() && source.charAt(start - 1) == '(') {
      start--;
    }
    int end =
        Math.max(mentions.get(last).span().end(), source.lastIndexOf(')', text.end() - 1) + 1);
    return references.isEmpty()
        ? null
        : new Credit(
            new Span(start, end),
            List.copyOf(references),
            authors,
            source.charAt(start) == '(',
            kubernetesFormFrom >= 0);
  }

  /** The first mention of the closing {@code (#1, @a) (#2, @b)} groups, or -1. */
  private static int kubernetesFormFrom(String source, List<Mention> mentions, int last) {
    int from = -1;
    boolean inGroup = false;
    for (int i = last; i >= 0; i--) {
      Mention mention = mentions.get(i);
      if (mention instanceof Handle) {
        inGroup = true;
      } else if (!inGroup) {
        break;
      } else if (followsParenthesis(source, mention.span().start())) {
        from = i;
        inGroup = false;
      }
      int gapEnd = mention.span().start();
      int gapStart = i == 0 ? -1 : mentions.get(i - 1).span().end();
      if (gapStart < 0 || !isGlue(source, gapStart, gapEnd)) {
        break;
      }
    }
    return from;
  }

  /** The first mention of the closing run, which stops at a sentence's end or its own bracket. */
  private static int runFrom(String source, List<Mention> mentions, int last) {
    int first = last;
    for (; first > 0; first--) {
      int start = mentions.get(first - 1).span().end();
      int end = mentions.get(first).span().start();
      if (!isGlue(source, start, end)) {
        break;
      }
      String gap = source.substring(start, end);
      if (gap.contains(".") || (gap.contains("(") && !gap.contains(")"))) {
        break;
      }
    }
    return first;
  }

  private static boolean followsParenthesis(String source, int offset) {
    int end = Lines.trimmedEnd(source, 0, offset);
    return end > 0 && source.charAt(end - 1) == '(';
  }

  /** Whether there is only punctuation and the words that join the parts of a credit. */
  private static boolean isGlue(String source, int start, int end) {
    if (end - start > MAX_GAP) {
      return false;
    }
    for (int at = start; at < end; at++) {
      int word = at;
      while (at < end && Character.isLetterOrDigit(source.charAt(at))) {
        at++;
      }
      if ((at > word && !isJoiningWord(source.substring(word, at)))
          || (at < end && source.charAt(at) == '`')) {
        return false;
      }
    }
    return true;
  }

  private static boolean isJoiningWord(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "and", "by", "in", "via", "thanks", "pr", "closes" -> true;
      default -> false;
    };
  }
}
