package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.assist.completion.Suggestions.Icon;
import changelogls.assist.completion.Suggestions.Suggestion;
import changelogls.facts.sigs.Sig;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Handle;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** SIG names anywhere in a {@code [SIG …]} list, without those that it has. */
final class SigCompletion {
  private SigCompletion() {}

  static Suggestions at(OpenChangelog opened, Cursor cursor) {
    String source = cursor.source();
    int at = cursor.local();
    int open = at == 0 ? -1 : source.lastIndexOf('[', at - 1);
    if (open < Lines.start(source, at)) {
      return Suggestions.NONE;
    }
    int close = source.indexOf(']', open);
    int reopen = source.indexOf('[', at);
    // What follows the cursor in a list that is not closed may be anything.
    boolean closed =
        close >= 0
            && close <= Lines.end(source, at)
            && (close < at || reopen < 0 || close < reopen);
    int end = closed ? close : at;
    if (at > end || source.startsWith("](", end)) {
      return Suggestions.NONE;
    }
    if (at > open + 4 && SigList.opensAt(source, open)) {
      return inList(opened, cursor, SigList.names(source, new Span(open + 1, end)));
    }
    boolean startsList = at == end && "SIG".regionMatches(true, 0, source, open + 1, at - open - 1);
    return startsList && followsCredit(cursor, open)
        ? suggest(opened, cursor, new Span(open + 1, at), "SIG ", "", "", List.of())
        : Suggestions.NONE;
  }

  private static Suggestions inList(OpenChangelog opened, Cursor cursor, List<Span> names) {
    String source = cursor.source();
    int at = cursor.local();
    int typedEnd = Lines.trimmedEnd(source, 0, at);
    for (Span name : names) {
      if (name.start() < typedEnd && typedEnd <= name.end()) {
        if (typedEnd < at && at > name.end() && opened.sigs().find(name.of(source)) != null) {
          return suggest(opened, cursor, new Span(at, at), "and ", "", "", names);
        }
        List<Span> others = new ArrayList<>(names);
        others.remove(name);
        Span replaced = new Span(name.start(), Math.max(at, name.end()));
        return suggest(
            opened, cursor, replaced, "", source.substring(name.start(), at), "", others);
      }
    }
    boolean beforeName = names.stream().anyMatch(name -> name.start() == at);
    String lead = typedEnd == at ? " " : "";
    return suggest(opened, cursor, new Span(at, at), lead, "", beforeName ? ", " : "", names);
  }

  private static boolean followsCredit(Cursor cursor, int open) {
    int end = Lines.trimmedEnd(cursor.source(), 0, open);
    return cursor.source().startsWith(")", end - 1)
        && cursor.passage().mentionAt(Math.max(0, end - 1)) instanceof Handle;
  }

  private static Suggestions suggest(
      OpenChangelog opened,
      Cursor cursor,
      Span replaced,
      String lead,
      String typed,
      String trail,
      List<Span> present) {
    Map<String, String> labels = new LinkedHashMap<>();
    opened.sigs().current().forEach(sig -> labels.put(sig.name(), sig.label()));
    for (Span name : present) {
      Sig sig = opened.sigs().find(name.of(cursor.source()));
      labels.remove(sig == null ? "" : sig.name());
    }
    List<Suggestion> items = new ArrayList<>();
    for (String name : Match.rank(typed, labels.keySet())) {
      Edit edit = new Edit(replaced.shift(cursor.origin()), lead + name + trail);
      String filterText = lead.equals("SIG ") ? lead + name : name;
      items.add(
          new Suggestion(Icon.SIG, name, "sig/" + labels.get(name), filterText, List.of(edit)));
    }
    return new Suggestions(items, false);
  }
}
