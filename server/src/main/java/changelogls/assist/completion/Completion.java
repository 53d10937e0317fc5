package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.syntax.Block;
import java.util.List;

/** Decides what is being typed, and offers nothing in prose. */
public final class Completion {
  public static final List<String> TRIGGERS = List.of("@", "#", "!", "[", " ");

  private Completion() {}

  public static Suggestions at(OpenChangelog opened, int offset) {
    Cursor cursor = Cursor.at(opened.changelog(), offset);
    if (cursor == null || cursor.isInLiteral()) {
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
      List<Suggestions.Suggestion> found =
          search == null ? List.of() : PullRequestCompletion.of(opened, search);
      return new Suggestions(found, !found.isEmpty());
    }
    return typed.sigil() == '@'
        ? HandleCompletion.of(opened, typed)
        : ReferenceCompletion.of(opened, typed);
  }
}
