package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.assist.completion.Suggestions.Suggestion;
import changelogls.model.reference.Ids;
import changelogls.syntax.Block;
import java.util.List;

/** Decides what is being typed, and offers nothing in prose. */
public final class Completion {
  /**
   * In Markdown, VS Code opens a list only after one of these, and closes it as soon as nothing
   * matches. So the digits of a number and the punctuation in a login must each open it again.
   */
  public static final List<String> TRIGGERS = List.of("@#![ -_0123456789".split(""));

  private Completion() {}

  /**
   * An open list takes the Enter key. So unless the user {@code asked} for one, none opens on text
   * that may be the finished end of a line, such as "Fixes #12" or "Thanks, @ada".
   */
  public static Suggestions at(OpenChangelog opened, int offset, boolean asked) {
    Cursor cursor = Cursor.at(opened.changelog(), offset);
    if (cursor.isInLiteral()) {
      return Suggestions.NONE;
    }
    if (cursor.passage().kind() == Block.Kind.HEADING) {
      return HeadingCompletion.at(opened, cursor);
    }
    Suggestions sigs = SigCompletion.at(opened, cursor);
    if (!sigs.items().isEmpty()) {
      return sigs;
    }
    TypedMention typed = TypedMention.at(cursor);
    if (typed == null) {
      TypedMention search = TypedMention.searchAt(cursor);
      List<Suggestion> found =
          search == null ? List.of() : PullRequestCompletion.of(opened, search);
      return new Suggestions(found, !found.isEmpty());
    }
    boolean wanted = asked || typed.isInBrackets();
    if (typed.sigil() == '@') {
      return wanted ? HandleCompletion.of(opened, typed) : HandleCompletion.inProse(opened, typed);
    }
    return wanted || Ids.number(typed.typed()) == 0
        ? ReferenceCompletion.of(opened, typed)
        : Suggestions.NONE;
  }
}
