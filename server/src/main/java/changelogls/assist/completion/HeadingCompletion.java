package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.assist.completion.Suggestions.Icon;
import changelogls.assist.completion.Suggestions.Suggestion;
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
  /** Each name is compared with every other, which is too slow for a file of a thousand topics. */
  private static final int MAX_COMPARED = 50;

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
    names.removeIf(String::isEmpty);
    String typed = source.substring(start, at);
    if (names.stream().anyMatch(typed.strip()::equalsIgnoreCase)) {
      // The heading is finished, and an open list would take the Enter that ends its line.
      return Suggestions.NONE;
    }
    // An editor would go on showing "Fixed bugs" after "Fixed", unless it asks again.
    boolean partial =
        names.size() > MAX_COMPARED
            || names.stream().anyMatch(name -> Match.rank(name, names).size() > 1);
    // A second heading of one name would be a duplicate.
    names.removeIf(name -> present.contains(Heading.keyOf(name)));
    Span replaced =
        cursor.inFile(start, Math.max(at, block.text().length() == 0 ? at : block.text().end()));
    return new Suggestions(
        Match.rank(typed, names).stream().map(name -> suggest(name, replaced)).toList(), partial);
  }

  private static Suggestion suggest(String name, Span replaced) {
    // The editor drops the item by itself at the name's last key, however soon Enter follows.
    String filterText = name.substring(0, name.offsetByCodePoints(name.length(), -1));
    return new Suggestion(Icon.HEADING, name, "", filterText, List.of(new Edit(replaced, name)));
  }
}
