package changelogls.maps;

import changelogls.model.SuppressionComment;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A YAML file that tells the Kubernetes release-notes generator what to change in some notes.
 *
 * @param name the file's name, without its folder
 * @param maps one for each YAML document that is not empty; none if the file is no YAML
 */
public record MapFile(String name, String source, List<NoteMap> maps, @Nullable SyntaxError error) {
  /** Where and why a file is no YAML. */
  public record SyntaxError(Span span, String message) {}

  public static MapFile parse(String name, String source) {
    try {
      List<NoteMap> maps = new ArrayList<>(1);
      for (YamlNode root : YamlReader.read(source)) {
        if (!root.isNull()) {
          maps.add(new NoteMap(root));
        }
      }
      return new MapFile(name, source, maps, null);
    } catch (YamlReader.BrokenException e) {
      return new MapFile(name, source, List.of(), e.error);
    }
  }

  /** The map that holds an offset, or else the last one before it, or else the first. */
  public @Nullable NoteMap mapAt(int offset) {
    NoteMap found = null;
    for (NoteMap map : maps) {
      found = found == null || map.root().span().start() <= offset ? map : found;
    }
    return found;
  }

  /** The comments that turn rules off or on. Each must have a line of its own. */
  public List<SuppressionComment> suppressionComments() {
    List<SuppressionComment> found = new ArrayList<>(0);
    for (int line = 0; line < source.length(); line = Lines.next(source, line)) {
      int end = Lines.end(source, line);
      int start =
          Lines.trimmedStart(source, source.startsWith("\uFEFF", line) ? line + 1 : line, end);
      SuppressionComment comment =
          source.startsWith("#", start)
              ? SuppressionComment.read(source, new Span(start, end), new Span(start + 1, end))
              : null;
      if (comment != null && !isInText(start)) {
        found.add(comment);
      }
    }
    return found;
  }

  /** The start of the innermost key whose pair holds an offset; -1 if none does. */
  public int startOfKeyAt(int offset) {
    NoteMap map = mapAt(offset);
    int start = -1;
    for (YamlNode node = map == null ? null : map.root(); node != null; ) {
      YamlNode inner = null;
      for (YamlNode.Pair pair : node.pairs()) {
        if (pair.key().span().through(pair.value().span()).touches(offset)) {
          start = pair.key().span().start();
          inner = pair.value();
        }
      }
      node = inner;
    }
    return start;
  }

  /** The end of the key and value, or of the list item, that comes next after an offset. */
  public int endOfValueAfter(int offset) {
    for (NoteMap map : maps) {
      if (map.root().span().end() > offset) {
        return endOfValueAfter(map.root(), offset);
      }
    }
    return offset;
  }

  private static int endOfValueAfter(YamlNode node, int offset) {
    for (YamlNode.Pair pair : node.pairs()) {
      YamlNode value = pair.value();
      if (value.span().end() > offset) {
        return pair.key().span().start() >= offset
            ? value.span().end()
            : endOfValueAfter(value, offset);
      }
    }
    for (YamlNode item : node.items()) {
      if (item.span().end() > offset) {
        return item.span().start() >= offset ? item.span().end() : endOfValueAfter(item, offset);
      }
    }
    return node.span().end();
  }

  private boolean isInText(int offset) {
    NoteMap map = mapAt(offset);
    return map != null && isInText(map.root(), new Span(offset, offset + 1));
  }

  private static boolean isInText(YamlNode node, Span place) {
    return node.span().contains(place)
        && (node.isScalar()
            || node.items().stream().anyMatch(item -> isInText(item, place))
            || node.pairs().stream().anyMatch(pair -> isInText(pair.value(), place)));
  }
}
