package changelogls.maps;

import changelogls.maps.YamlNode.Form;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sets values under a map's {@code releasenote}, and leaves all else as it is written. Each method
 * returns the changed file, or null if reading it back does not give the value.
 */
public final class MapEdits {
  private MapEdits() {}

  /** A map that changes nothing yet. */
  public static MapFile newFile(int number, String lineBreak) {
    String source = "pr: " + number + lineBreak + "releasenote:" + lineBreak;
    return MapFile.parse(MapNames.fileNameFor(number), source);
  }

  /** Sets the text of the file's map at {@code index}. */
  public static @Nullable MapFile withText(MapFile file, int index, String text) {
    // The team's maps have a block, which needs no escapes when someone edits it later.
    MapFile keyed = withKey(file, index, MapKey.TEXT, "|-", "''");
    MapText old = keyed == null ? null : MapText.of(keyed, keyed.maps().get(index));
    MapFile changed = keyed == null || old == null ? null : edited(keyed, old.changeTo(text));
    YamlNode read = changed == null ? null : changed.maps().get(index).get(MapKey.TEXT);
    return read != null && read.value().equals(text) ? changed : null;
  }

  /** Sets a list such as {@code kinds}. The labels that stay keep their order and comments. */
  public static @Nullable MapFile withLabels(
      MapFile file, int index, MapKey key, List<String> labels) {
    String flow = "[" + String.join(", ", labels) + "]";
    MapFile keyed = withKey(file, index, key, flow, flow);
    YamlNode.Pair pair = keyed == null ? null : pairOf(keyed, index, key);
    if (keyed == null || pair == null) {
      return null;
    }
    YamlNode old = pair.value();
    List<Edit> edits;
    if (old.form() == Form.BLOCK_LIST) {
      edits = blockListEdits(keyed.source(), pair, labels);
    } else if (old.span().of(keyed.source()).contains("#")) {
      return null;
    } else {
      edits = List.of(replacing(old, flow));
    }
    MapFile changed = edited(keyed, edits);
    YamlNode read = changed == null ? null : changed.maps().get(index).get(key);
    return read != null && Set.copyOf(NoteMap.labels(read)).equals(Set.copyOf(labels))
        ? changed
        : null;
  }

  /** Sets a key such as {@code action_required}. */
  public static @Nullable MapFile withSwitch(MapFile file, int index, MapKey key, boolean on) {
    String word = Boolean.toString(on);
    MapFile keyed = withKey(file, index, key, word, word);
    YamlNode.Pair pair = keyed == null ? null : pairOf(keyed, index, key);
    return keyed == null || pair == null
        ? null
        : edited(keyed, List.of(replacing(pair.value(), word)));
  }

  /**
   * Moves a key from the top to the start of {@code releasenote}; no edits if it cannot go there.
   */
  public static List<Edit> moveIntoNote(MapFile file, NoteMap map, YamlNode.Pair stray) {
    String source = file.source();
    YamlNode.Pair parent = map.root().pair(MapKey.RELEASENOTE.word());
    int start = stray.key().span().start();
    if (parent == null
        || !map.root().pairs().contains(stray)
        || map.root().form() != Form.BLOCK_MAPPING
        || start != Lines.start(source, start)
        || (parent.value().form() != Form.BLOCK_MAPPING && parent.value().span().length() > 0)
        || parent.value().pair(stray.name()) != null) {
      return List.of();
    }
    List<YamlNode.Pair> inside = parent.value().pairs();
    String newLine =
        inside.isEmpty()
            ? Lines.breakOf(source) + "  "
            : newLineAt(source, inside.get(0).key().span().start());
    int end = Lines.end(source, stray.value().span().end());
    StringBuilder moved = new StringBuilder();
    source
        .substring(start, end)
        .lines()
        .forEach(line -> moved.append(line.isEmpty() ? Lines.breakOf(source) : newLine + line));
    return List.of(
        Edit.insert(Lines.end(source, parent.key().span().end()), moved.toString()),
        Edit.delete(new Span(start, Lines.next(source, end))));
  }

  private static Edit replacing(YamlNode old, String value) {
    return new Edit(old.span(), old.span().length() == 0 ? " " + value : value);
  }

  private static YamlNode.@Nullable Pair pairOf(MapFile file, int index, MapKey key) {
    YamlNode note = file.maps().get(index).note();
    YamlNode.Pair pair = note == null || note.indirect() ? null : note.pair(key.word());
    return pair == null || pair.value().indirect() ? null : pair;
  }

  /** Adds the key with a first value, unless it is there. It also adds {@code releasenote}. */
  private static @Nullable MapFile withKey(
      MapFile file, int index, MapKey key, String value, String valueInBraces) {
    String source = file.source();
    YamlNode root = file.maps().get(index).root();
    YamlNode.Pair parent = root.pair(MapKey.RELEASENOTE.word());
    if (parent == null) {
      MapFile added = edited(file, List.of(appended(source, root, "releasenote:")));
      return added == null || added.maps().get(index).root().pair("releasenote") == null
          ? null
          : withKey(added, index, key, value, valueInBraces);
    }
    YamlNode note = parent.value();
    if (note.pair(key.word()) != null) {
      return file;
    }
    String inBraces = key.word() + ": " + valueInBraces;
    // A block header would take the comments below it for its text.
    String onLine = source.contains("#") ? inBraces : key.word() + ": " + value;
    if (note.isMapping()) {
      return edited(
          file,
          List.of(appended(source, note, note.form() == Form.FLOW_MAPPING ? inBraces : onLine)));
    }
    if (!note.isNull()) {
      return null;
    }
    if (root.form() == Form.FLOW_MAPPING) {
      return edited(file, List.of(replacing(note, "{" + inBraces + "}")));
    }
    String line = newLineAt(source, parent.key().span().start()) + "  " + onLine;
    return edited(
        file,
        List.of(Edit.delete(note.span()), Edit.insert(Lines.end(source, note.span().end()), line)));
  }

  private static Edit appended(String source, YamlNode mapping, String pair) {
    List<YamlNode.Pair> pairs = mapping.pairs();
    if (mapping.form() == Form.FLOW_MAPPING) {
      return Edit.insert(mapping.span().start() + 1, pairs.isEmpty() ? pair : pair + ", ");
    }
    YamlNode.Pair last = pairs.get(pairs.size() - 1);
    // The line breaks after a block may be part of its text, so the key goes before such a pair.
    boolean keepsBreaks =
        last.value().isBlockScalar() && !source.startsWith("|-", last.value().span().start());
    String newLine = newLineAt(source, pairs.get(0).key().span().start());
    return keepsBreaks
        ? Edit.insert(last.key().span().start(), pair + newLine)
        : Edit.insert(Lines.end(source, mapping.span().end()), newLine + pair);
  }

  private static List<Edit> blockListEdits(String source, YamlNode.Pair pair, List<String> labels) {
    YamlNode list = pair.value();
    List<String> added = new ArrayList<>(labels);
    added.removeAll(NoteMap.labels(list));
    List<Edit> edits = new ArrayList<>();
    if (labels.isEmpty()) {
      edits.add(Edit.insert(source.indexOf(':', pair.key().span().end()) + 1, " []"));
    }
    for (YamlNode item : list.items()) {
      if (!labels.contains(item.value())) {
        edits.add(added.isEmpty() ? removal(source, item) : replacing(item, added.remove(0)));
      }
    }
    String bullet = newLineAt(source, list.span().start()) + "- ";
    for (String label : added) {
      edits.add(Edit.insert(Lines.end(source, list.span().end()), bullet + label));
    }
    return edits;
  }

  /** Takes out an item's line, or only the item if the line has a comment. */
  private static Edit removal(String source, YamlNode item) {
    int dash = source.lastIndexOf('-', item.span().start() - 1);
    int end = Lines.end(source, item.span().end());
    int rest = Lines.trimmedStart(source, item.span().end(), end);
    return Edit.delete(
        rest < end
            ? new Span(dash, rest)
            : new Span(Lines.start(source, dash), Lines.next(source, end)));
  }

  /** A line break, and the indentation that leads to the column of {@code offset}. */
  private static String newLineAt(String source, int offset) {
    int start = Math.max(Lines.start(source, offset), source.startsWith("\uFEFF") ? 1 : 0);
    return Lines.breakOf(source) + " ".repeat(offset - start);
  }

  private static @Nullable MapFile edited(MapFile file, List<Edit> edits) {
    MapFile changed = MapFile.parse(file.name(), Edits.apply(file.source(), edits));
    return Objects.equals(numbers(changed), numbers(file)) ? changed : null;
  }

  private static List<Integer> numbers(MapFile file) {
    return file.maps().stream().map(NoteMap::number).toList();
  }
}
