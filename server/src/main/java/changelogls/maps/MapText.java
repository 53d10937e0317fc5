package changelogls.maps;

import changelogls.maps.YamlNode.Form;
import changelogls.prose.Prose;
import changelogls.prose.ProseSource;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map's {@code text} as prose. Its edits keep the quoting wherever the new text allows that. */
public final class MapText implements ProseSource {
  private final String source;
  private final YamlNode key;
  private final YamlNode node;
  private final boolean inBraces;

  // Where each char of the value starts and ends in the source. Most texts never need them.
  private int[] starts = {};
  private int[] ends = {};
  private @Nullable Prose prose;

  private MapText(String source, YamlNode.Pair pair, boolean inBraces) {
    this.source = source;
    this.key = pair.key();
    this.node = pair.value();
    this.inBraces = inBraces;
  }

  /** Null unless the map has a text that is written in place. */
  public static @Nullable MapText of(MapFile file, NoteMap map) {
    YamlNode note = map.note();
    YamlNode.Pair pair = note == null || note.indirect() ? null : note.pair(MapKey.TEXT.word());
    return note == null || pair == null || !pair.value().isScalar() || pair.value().indirect()
        ? null
        : new MapText(file.source(), pair, note.form() == Form.FLOW_MAPPING);
  }

  /** A text as a scalar that fits anywhere. */
  public static String quoted(String text) {
    return Scalars.written(text, Form.DOUBLE_QUOTED, "", "");
  }

  public String value() {
    return node.isNull() ? "" : node.value();
  }

  @Override
  public Prose prose() {
    if (prose == null) {
      prose = new Prose(value().stripTrailing(), false, true);
    }
    return prose;
  }

  @Override
  public Span locate(Span inProse) {
    align();
    if (inProse.length() > 0) {
      return new Span(starts[inProse.start()], ends[inProse.end() - 1]);
    }
    // After white space, which may be a folded line break, the place belongs to the next word.
    int at = inProse.start();
    int offset = at > 0 && !isBlank(value().charAt(at - 1)) ? ends[at - 1] : starts[at];
    return new Span(offset, offset);
  }

  @Override
  public List<Edit> write(List<Edit> inProse) {
    if (inProse.isEmpty()) {
      return inProse;
    }
    String wanted = Edits.apply(value(), inProse);
    List<Edit> inPlace = new ArrayList<>();
    for (Edit edit : inProse) {
      String text = Scalars.escaped(edit.text(), node.form());
      inPlace.add(new Edit(locate(edit.span()), text.replace("\n", newLine())));
    }
    boolean allowed = node.form() == Form.DOUBLE_QUOTED || !Scalars.needsEscapes(wanted);
    return allowed && node.span().length() > 0 && gives(inPlace, wanted)
        ? inPlace
        : List.of(rewritten(wanted));
  }

  /** The smallest edits that make the text another one. */
  List<Edit> changeTo(String text) {
    String old = value();
    return text.equals(old) ? List.of() : write(List.of(Edit.between(old, text)));
  }

  /** Writes the whole scalar anew, in the first form that reads back as the text. */
  private Edit rewritten(String text) {
    int start = node.span().start();
    String header = node.isBlockScalar() ? source.substring(start, Lines.end(source, start)) : "";
    int hash = header.indexOf('#');
    String comment = hash < 0 ? "" : header.substring(Lines.trimmedEnd(header, 0, hash));
    String gap = node.span().length() == 0 ? " " : "";
    List<Form> forms =
        text.contains("\n")
            ? List.of(Form.LITERAL)
            : List.of(node.form(), Form.SINGLE_QUOTED, Form.LITERAL);
    for (Form form : Scalars.needsEscapes(text) ? List.<Form>of() : forms) {
      Edit edit = new Edit(node.span(), gap + Scalars.written(text, form, comment, newLine()));
      if (gives(List.of(edit), text)) {
        return edit;
      }
    }
    return new Edit(node.span(), gap + Scalars.written(text, Form.DOUBLE_QUOTED, comment, ""));
  }

  /** Reads back the key alone, with the comments and blank lines that a block could swallow. */
  private boolean gives(List<Edit> edits, String text) {
    int start = key.span().start();
    int end = inBraces ? node.span().end() : Lines.next(source, node.span().end());
    while (!inBraces && end < source.length() && isBlankOrComment(end)) {
      end = Lines.next(source, end);
    }
    List<Edit> shifted = new ArrayList<>();
    for (Edit edit : edits) {
      shifted.add(edit.shift(-start));
    }
    String pair = Edits.apply(source.substring(start, end), shifted);
    try {
      List<YamlNode> read =
          YamlReader.read(inBraces ? "{" + pair + "}" : " ".repeat(column()) + pair);
      YamlNode value = read.size() == 1 ? read.get(0).get(key.value()) : null;
      return value != null
          && read.get(0).pairs().size() == 1
          && value.isScalar()
          && !value.indirect()
          && value.value().equals(text)
          // Other programs would read a plain 12 or yes as a number or a switch.
          && (value.form() != Form.PLAIN || text.contains(" "));
    } catch (YamlReader.BrokenException e) {
      return false;
    }
  }

  private boolean isBlankOrComment(int line) {
    int end = Lines.end(source, line);
    int first = Lines.trimmedStart(source, line, end);
    return first == end || source.charAt(first) == '#';
  }

  private int column() {
    return key.span().start() - Lines.start(source, key.span().start());
  }

  /** What starts a further line of the text: the file's line break, and the indentation. */
  private String newLine() {
    int indent = column() + 2;
    if (node.isBlockScalar() && !node.value().isBlank()) {
      int first = Lines.trimmedStart(source, contentStart(), node.span().end());
      indent = first - Lines.start(source, first);
    }
    return Lines.breakOf(source) + " ".repeat(indent);
  }

  private int contentStart() {
    int start = node.span().start();
    return node.isBlockScalar()
        ? Math.min(Lines.next(source, start), node.span().end())
        : node.form() == Form.PLAIN ? start : start + 1;
  }

  /**
   * Folding and indentation change only white space, so the other characters of the value and of
   * the source come in the same order.
   */
  private void align() {
    if (starts.length > 0) {
      return;
    }
    String value = value();
    starts = new int[value.length() + 1];
    ends = new int[value.length() + 1];
    int end = node.span().end();
    int at = contentStart();
    for (int i = 0; i < value.length(); i++) {
      boolean blank = isBlank(value.charAt(i));
      while (!blank && at < end && isBlankAt(at)) {
        at = unitEnd(at);
      }
      starts[i] = at;
      boolean escapedPair =
          Character.isHighSurrogate(value.charAt(i)) && source.startsWith("\\U", at);
      if (at < end && !escapedPair && (!blank || isBlankAt(at))) {
        at = Math.min(end, unitEnd(at));
      }
      ends[i] = at;
    }
    starts[value.length()] = at;
  }

  /** The end of the source of one character: itself, a doubled quote, or an escape. */
  private int unitEnd(int at) {
    char c = source.charAt(at);
    if (c == '\\' && node.form() == Form.DOUBLE_QUOTED) {
      return switch (source.charAt(at + 1)) {
        case 'x' -> at + 4;
        case 'u' -> at + 6;
        case 'U' -> at + 10;
        case '\r' -> Lines.next(source, at + 1);
        default -> at + 2;
      };
    }
    boolean doubled = c == '\'' && node.form() == Form.SINGLE_QUOTED;
    return doubled || source.startsWith("\r\n", at) ? at + 2 : at + 1;
  }

  private boolean isBlankAt(int at) {
    if (source.charAt(at) != '\\' || node.form() != Form.DOUBLE_QUOTED) {
      return isBlank(source.charAt(at));
    }
    char escape = source.charAt(at + 1);
    return "xuU".indexOf(escape) >= 0
        ? isBlank(Integer.parseUnsignedInt(source, at + 2, unitEnd(at), 16))
        : "nrt \t\r\n".indexOf(escape) >= 0;
  }

  private static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
  }
}
