package changelogls.assist;

import changelogls.syntax.Block;
import java.util.List;

/** Decides what is being typed, and offers nothing in prose. */
public final class Completion {
  public static final List<String> TRIGGERS = List.of("@", "#", "!", "[", " ");

  private Completion() {}

  public static Suggestions at(Scene scene, int offset) {
    Cursor cursor = Cursor.at(scene.changelog(), offset);
    if (cursor == null || cursor.isInLiteral()) {
      return Suggestions.NONE;
    }
    if (cursor.passage().kind() == Block.Kind.HEADING) {
      return HeadingCompletion.at(scene, cursor);
    }
    Suggestions sigs = SigCompletion.at(scene, cursor);
    if (!sigs.items().isEmpty()) {
      return sigs;
    }
    TypedMention typed = TypedMention.at(cursor);
    if (typed == null) {
      TypedMention search = TypedMention.searchAt(cursor);
      List<Suggestions.Suggestion> found =
          search == null ? List.of() : PullRequestCompletion.of(scene, search);
      return new Suggestions(found, !found.isEmpty());
    }
    return typed.sigil() == '@'
        ? HandleCompletion.of(scene, typed)
        : ReferenceCompletion.of(scene, typed);
  }
}
