package changelogls.maps;

import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import com.google.gson.Gson;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes values of one note in a draft's JSON, and no other byte. Gson has checked the text
 * before, but does not tell where a value is written.
 */
public final class JsonEdits {
  /** The order in which the generator writes a note's keys. */
  private static final List<String> ORDER =
      List.of(
          ("commit text markdown documentation author author_url pr_url pr_number areas kinds sigs"
                  + " feature duplicate duplicate_kind action_required do_not_publish is_mapped")
              .split(" "));

  private record Member(Span key, Span value) {}

  private final String json;
  private final Map<String, Member> members;
  private final List<Edit> edits = new ArrayList<>();

  private JsonEdits(String json, int start) {
    this.json = json;
    this.members = membersAt(json, start);
  }

  /** Where each note's object starts, by its key. */
  public static Map<String, Integer> notesIn(String json) {
    Map<String, Integer> starts = new LinkedHashMap<>();
    membersAt(json, json.indexOf('{')).forEach((key, note) -> starts.put(key, note.value.start()));
    return starts;
  }

  /** Null if the object there is another number's note, or is not written as strict JSON. */
  public static @Nullable JsonEdits ofNoteAt(String json, int start, int number) {
    JsonEdits note = new JsonEdits(json, start);
    Member own = note.members.get("pr_number");
    boolean fits = own == null || own.value.of(json).equals(Integer.toString(number));
    return fits && note.members.containsKey("text") ? note : null;
  }

  public List<Edit> edits() {
    return edits;
  }

  /** Changes only the part that differs, so that the rest keeps its escapes. */
  public void setText(String key, String text) {
    Member member = members.get(key);
    if (member == null || json.charAt(member.value.start()) != '"') {
      set(key, '"' + escaped(text) + '"');
      return;
    }
    String old = JsonParser.parseString(member.value.of(json)).getAsString();
    if (!old.equals(text)) {
      Edit change = Edit.between(old, text);
      int start = skip(member.value.start() + 1, change.span().start());
      edits.add(
          new Edit(new Span(start, skip(start, change.span().length())), escaped(change.text())));
    }
  }

  public void setLabels(String key, List<String> labels) {
    Member member = members.get(key);
    String newLine = gapBefore(members.values().iterator().next());
    boolean oneLine =
        labels.isEmpty()
            || !newLine.contains("\n")
            || (member != null
                && member.value.length() > 2
                && !member.value.of(json).contains("\n"));
    // A note's keys are two levels deep, so half of their indentation is one level.
    String indent = newLine.substring(newLine.lastIndexOf('\n') + 1);
    String inner = oneLine ? "" : newLine + indent.substring(indent.length() / 2);
    List<String> items = labels.stream().map(label -> '"' + escaped(label) + '"').toList();
    set(
        key,
        "["
            + inner
            + String.join(oneLine ? ", " : "," + inner, items)
            + (oneLine ? "" : newLine)
            + "]");
  }

  /** The generator leaves out a switch that is off, so none is added. */
  public void setSwitch(String key, boolean on) {
    if (on || members.containsKey(key)) {
      set(key, Boolean.toString(on));
    }
  }

  private void set(String key, String value) {
    Member member = members.get(key);
    if (member != null) {
      if (!member.value.of(json).equals(value)) {
        edits.add(new Edit(member.value, value));
      }
      return;
    }
    Member before = members.values().iterator().next();
    for (String earlier : ORDER.subList(0, ORDER.indexOf(key))) {
      before = members.getOrDefault(earlier, before);
    }
    String colon = json.substring(before.key.end(), before.value.start());
    edits.add(
        Edit.insert(before.value.end(), "," + gapBefore(before) + '"' + key + '"' + colon + value));
  }

  private String gapBefore(Member member) {
    return json.substring(Lines.trimmedEnd(json, 0, member.key.start()), member.key.start());
  }

  /** The offset after {@code count} characters of a string's value. */
  private int skip(int start, int count) {
    int at = start;
    for (int i = 0; i < count; i++) {
      at += json.charAt(at) != '\\' ? 1 : json.charAt(at + 1) == 'u' ? 6 : 2;
    }
    return at;
  }

  /**
   * As the generator writes it, which escapes what Gson does except for {@code '} and {@code =}.
   */
  private static String escaped(String text) {
    StringBuilder out = new StringBuilder();
    Gson gson = new Gson();
    for (String part : text.split("(?<=['=])|(?=['=])", -1)) {
      String quoted = part.equals("'") || part.equals("=") ? '"' + part + '"' : gson.toJson(part);
      out.append(quoted, 1, quoted.length() - 1);
    }
    return out.toString();
  }

  private static Map<String, Member> membersAt(String json, int open) {
    Map<String, Member> members = new LinkedHashMap<>();
    int at = Lines.trimmedStart(json, open + 1, json.length());
    while (json.startsWith("\"", at)) {
      Span key = new Span(at, endOfValue(json, at));
      int start = afterMark(json, key.end());
      Span value = new Span(start, endOfValue(json, start));
      members.put(json.substring(key.start() + 1, key.end() - 1), new Member(key, value));
      at = Lines.trimmedStart(json, value.end(), json.length());
      at = json.startsWith(",", at) ? afterMark(json, at) : json.length();
    }
    return members;
  }

  /** Skips a colon or comma, and the white space around it. */
  private static int afterMark(String json, int at) {
    int mark = Lines.trimmedStart(json, at, json.length());
    return Lines.trimmedStart(json, Math.min(mark + 1, json.length()), json.length());
  }

  private static int endOfValue(String json, int start) {
    int depth = 0;
    boolean inString = false;
    for (int at = start; at < json.length(); at++) {
      char c = json.charAt(at);
      if (inString) {
        at += c == '\\' ? 1 : 0;
        inString = c != '"';
      } else if (depth == 0 && at > start && (",:]}".indexOf(c) >= 0 || Lines.isSpace(c))) {
        return at;
      } else {
        inString = c == '"';
        depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
      }
    }
    return json.length();
  }
}
