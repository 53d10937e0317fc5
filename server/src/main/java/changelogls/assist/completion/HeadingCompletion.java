package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Kinds of change after {@code ### }, without those that the release has. */
final class HeadingCompletion {
  private HeadingCompletion() {}

  static Suggestions at(OpenChangelog opened, Cursor cursor) {
    Block block = cursor.passage().block();
    String source = cursor.source();
    int at = cursor.local();
    int marks = block.contentStart() + block.level();
    if (!source.startsWith("#", marks - 1) || at <= marks || at > Lines.end(source, 0)) {
      return Suggestions.NONE;
    }
    int start = Lines.trimmedStart(source, marks, at);
    Release release = opened.changelog().releaseAt(cursor.offset());
    Section own = release.sectionAt(cursor.origin() - opened.changelog().startOf(release));
    Section parent = own.parent();
    if (parent == null) {
      return Suggestions.NONE;
    }
    Set<String> present = new HashSet<>();
    parent.subsections().stream().filter(s -> !s.equals(own)).forEach(s -> present.add(s.key()));
    List<String> names =
        new ArrayList<>(opened.changelog().style().sections().at(block.level(), release));
    // A second heading of one name would be a duplicate.
    names.removeIf(name -> present.contains(Heading.keyOf(name)));
    Span replaced =
        cursor.inFile(start, Math.max(at, block.text().length() == 0 ? at : block.text().end()));
    return new Suggestions(
        Match.rank(source.substring(start, at), names).stream()
            .map(
                name ->
                    new Suggestions.Suggestion(
                        Suggestions.Kind.HEADING,
                        name,
                        "",
                        name,
                        List.of(new Edit(replaced, name))))
            .toList(),
        false);
  }
}
