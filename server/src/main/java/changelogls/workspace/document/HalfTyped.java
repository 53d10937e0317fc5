package changelogls.workspace.document;

import changelogls.lint.Finding;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.List;

/**
 * The SIG list, reference or markup that is being typed, whose faults are not worth reporting yet.
 */
final class HalfTyped {
  /** In place of the cursor, if the last edit was no typing. */
  static final int NOWHERE = -1;

  /** The beginnings of the names of the rules about SIG lists, references and credits. */
  private static final List<String> RULES =
      List.of("sig-", "reference-", "handle-", "author-", "pr-", "duplicate-pr");

  /** These hold until an entry's last words are typed: "No" may become "No longer crashes". */
  private static final List<String> LINE_RULES = List.of("markup-unclosed", "entry-placeholder");

  /** How far back an open bracket is looked for. A credit with three links has 250 characters. */
  private static final int MAX_LENGTH = 500;

  /** One key can bring two characters, as editors close brackets by themselves. */
  private static final int MAX_TYPED = 2;

  private HalfTyped() {}

  /** Whether one key can have made the edit. Enter also brings the next line's indentation. */
  static boolean isKeystroke(Edit edit) {
    return edit.span().length() <= MAX_TYPED && edit.text().strip().length() <= MAX_TYPED;
  }

  /** Where typing goes on after an edit. Accepting a completion there does not end it. */
  static int cursorAfter(Edit edit, boolean keystroke, int cursorBefore) {
    boolean goesOn = edit.span().touches(cursorBefore) && edit.text().indexOf('\n') < 0;
    return keystroke || goesOn ? edit.span().start() + edit.text().length() : NOWHERE;
  }

  static List<Finding> leftOutOf(List<Finding> findings, Text text, int cursor) {
    if (findings.isEmpty() || cursor == NOWHERE) {
      return findings;
    }
    Span typed = new Span(startOfTyped(text, cursor), cursor);
    Span line = text.lineAt(cursor);
    return findings.stream().filter(finding -> !isAbout(typed, line, finding)).toList();
  }

  private static boolean isAbout(Span typed, Span line, Finding finding) {
    if (LINE_RULES.contains(finding.rule())) {
      return line.touches(finding.span().start());
    }
    return typed.touches(finding.span().start())
        && RULES.stream().anyMatch(finding.rule()::startsWith);
  }

  /** The start of the word at the cursor, or at the first bracket that is still open there. */
  private static int startOfTyped(Text text, int cursor) {
    int from = Math.max(text.lineAt(cursor).start(), cursor - MAX_LENGTH);
    String before = text.slice(from, cursor);
    int word = 0;
    int depth = 0;
    for (int i = 0; i < before.length(); i++) {
      char c = before.charAt(i);
      if (c == '[' || c == '(') {
        depth++;
      } else if (c == ']' || c == ')') {
        depth = Math.max(0, depth - 1);
      } else if (c == ' ' && depth == 0) {
        word = i + 1;
      }
    }
    return from + word;
  }
}
