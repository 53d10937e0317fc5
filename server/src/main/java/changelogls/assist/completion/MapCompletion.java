package changelogls.assist.completion;

import changelogls.assist.completion.Suggestions.Icon;
import changelogls.assist.completion.Suggestions.Suggestion;
import changelogls.facts.sigs.Sig;
import changelogls.facts.sigs.Sigs;
import changelogls.maps.Generator;
import changelogls.maps.MapKey;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SIGs, kinds and keys in a map. It goes by lines, because a half-typed map is often no YAML. */
public final class MapCompletion {
  private static final Pattern KEY = Pattern.compile("([a-z_]++):(?=\\s|$)");
  private static final Pattern IN_BRACKETS = Pattern.compile(" *+(sigs|kinds): *+\\[[^\\]#]*+");
  private static final Pattern AFTER_DASH = Pattern.compile(" *+- ++[\"']?");

  private final String source;
  private final int lineStart;
  private final Span word;
  private final String typed;

  private MapCompletion(String source, int offset) {
    int start = offset;
    int end = offset;
    while (start > 0 && isInWord(source.charAt(start - 1))) {
      start--;
    }
    while (end < source.length() && isInWord(source.charAt(end))) {
      end++;
    }
    this.source = source;
    this.lineStart = Lines.start(source, offset);
    this.word = new Span(start, end);
    this.typed = source.substring(start, offset);
  }

  /** Keys are offered only when {@code asked}, since indenting a line would bring them up. */
  public static Suggestions at(String source, int offset, Sigs sigs, boolean asked) {
    return new MapCompletion(source, offset).suggest(sigs, asked);
  }

  private Suggestions suggest(Sigs sigs, boolean asked) {
    String before = source.substring(lineStart, word.start());
    Matcher brackets = IN_BRACKETS.matcher(before);
    if (brackets.matches() && isKeyOfNote(lineStart)) {
      return labels(brackets.group(1), lineStart, Lines.end(source, lineStart), sigs);
    }
    if (AFTER_DASH.matcher(before).matches()) {
      int owner = lineAbove(lineStart, before.indexOf('-') + 1);
      return owner >= 0 && isKeyOfNote(owner)
          ? labels(keyAt(owner), owner, endOfList(), sigs)
          : Suggestions.NONE;
    }
    if (!asked || !before.isBlank() || source.startsWith(":", word.end())) {
      return Suggestions.NONE;
    }
    int owner = lineAbove(lineStart, before.length());
    if (!before.isEmpty() && (owner < 0 || !isNoteAt(owner))) {
      return Suggestions.NONE;
    }
    Map<String, String> keys = new LinkedHashMap<>();
    for (String key : MapKey.wordsUnder(before.isEmpty() ? null : MapKey.RELEASENOTE)) {
      if (source.contains("\n---") || !("\n" + source).contains("\n" + before + key + ":")) {
        keys.put(key, "");
      }
    }
    return offer(Icon.HEADING, keys, ":");
  }

  private Suggestions labels(@Nullable String key, int listStart, int listEnd, Sigs sigs) {
    Map<String, String> details = new LinkedHashMap<>();
    boolean ofSigs = MapKey.SIGS.word().equals(key);
    if (ofSigs) {
      for (Sig sig : sigs.current()) {
        details.put(sig.label(), "SIG " + sig.name());
      }
    } else if (MapKey.KINDS.word().equals(key)) {
      for (String kind : Generator.kinds()) {
        details.put(
            kind, Generator.titleOf(Generator.sections(List.of(kind), false, false).get(0)));
      }
    }
    String others =
        source.substring(listStart, word.start()) + source.substring(word.end(), listEnd);
    for (String present : others.split("[^\\w-]+", -1)) {
      details.remove(present);
    }
    return offer(ofSigs ? Icon.SIG : Icon.HEADING, details, "");
  }

  private Suggestions offer(Icon icon, Map<String, String> details, String trail) {
    List<Suggestion> items = new ArrayList<>();
    for (String name : Match.rank(typed, details.keySet())) {
      String detail = Objects.requireNonNull(details.get(name));
      items.add(new Suggestion(icon, name, detail, name, List.of(new Edit(word, name + trail))));
    }
    return new Suggestions(items, false);
  }

  /** False for a line that only looks like a key, inside a text or the pull request's body. */
  private boolean isKeyOfNote(int line) {
    int owner = lineAbove(line, indentOf(line));
    return owner >= 0 && isNoteAt(owner);
  }

  private boolean isNoteAt(int line) {
    return indentOf(line) == 0 && MapKey.RELEASENOTE.word().equals(keyAt(line));
  }

  /** The nearest line above with less indentation that is no list item or comment, or -1. */
  private int lineAbove(int line, int indent) {
    for (int at = line; at > 0; ) {
      at = Lines.start(source, at - 1);
      int first = at + indentOf(at);
      if (first < Lines.end(source, at)
          && "#-".indexOf(source.charAt(first)) < 0
          && first - at < indent) {
        return at;
      }
    }
    return -1;
  }

  private int endOfList() {
    int at = Lines.next(source, lineStart);
    while (at < source.length() && source.startsWith("- ", at + indentOf(at))) {
      at = Lines.next(source, at);
    }
    return at;
  }

  private @Nullable String keyAt(int line) {
    Matcher key = KEY.matcher(source).region(line + indentOf(line), Lines.end(source, line));
    return key.lookingAt() ? key.group(1) : null;
  }

  private int indentOf(int line) {
    return Lines.trimmedStart(source, line, Lines.end(source, line)) - line;
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) || c == '-' || c == '_';
  }
}
