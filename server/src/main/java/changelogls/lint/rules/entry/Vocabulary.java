package changelogls.lint.rules.entry;

import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.syntax.Link;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The words in a release's entries, outside code, links, paths and flags. */
final class Vocabulary {

  /**
   * @param span relative to the release
   * @param opensSentence whether a capital may be due to its place
   */
  record Word(String text, String lower, Span span, boolean opensSentence) {}

  final List<Word> words = new ArrayList<>();

  /** Uses of each word in any letter case, by its lower case. */
  final Map<String, Integer> uses = new HashMap<>();

  /** Uses of each spelling that has a capital inside it, or is the capitalised repository name. */
  final Map<String, Integer> capitalised = new HashMap<>();

  private String projectName = "";

  Vocabulary(Release release) {
    int next = 0;
    for (Entry entry : release.entries()) {
      String project = entry.citations().isEmpty() ? null : entry.citations().get(0).project();
      projectName = project == null ? projectName : project.substring(project.lastIndexOf('/') + 1);
      for (next = Math.max(next, entry.firstIndex()); next <= entry.lastIndex(); next++) {
        read(release.passages().get(next), release.passages().start(next));
      }
    }
  }

  private void read(Passage passage, int origin) {
    Span text = passage.block().text();
    char[] chars = passage.source().toCharArray();
    for (Span literal : passage.literals()) {
      Arrays.fill(chars, literal.start(), literal.end(), '/');
    }
    for (Link link : passage.links()) {
      Arrays.fill(chars, link.span().start(), link.span().end(), '/');
    }
    boolean opensSentence = true;
    for (int at = text.start(); at < text.end(); at++) {
      int start = at;
      while (at < text.end() && !Lines.isSpace(chars[at])) {
        at++;
      }
      if (at > start) {
        add(chars, new Span(start, at), origin, opensSentence);
        opensSentence = ".:!?".indexOf(chars[at - 1]) >= 0;
      }
    }
  }

  private void add(char[] chars, Span token, int origin, boolean opensSentence) {
    int start = token.start() + (chars[token.start()] == '(' ? 1 : 0);
    int end = token.end();
    while (end > start && ".,;!?)".indexOf(chars[end - 1]) >= 0) {
      end--;
    }
    for (int i = start; i < end; i++) {
      if (chars[i] >= 128 || !Character.isLetterOrDigit(chars[i])) {
        return;
      }
    }
    if (end - start > 2) {
      String text = new String(chars, start, end - start);
      String lower = text.toLowerCase(Locale.ROOT);
      words.add(new Word(text, lower, new Span(start, end).shift(origin), opensSentence));
      uses.merge(lower, 1, Integer::sum);
      // One capital alone may be due to a title or an API kind, as in "Security" and "Pods".
      boolean ownCapital =
          !text.substring(1).equals(lower.substring(1))
              || (!opensSentence && lower.equals(projectName));
      if (ownCapital && !text.equals(lower)) {
        capitalised.merge(text, 1, Integer::sum);
      }
    }
  }
}
