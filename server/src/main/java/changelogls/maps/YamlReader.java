package changelogls.maps;

import changelogls.maps.YamlNode.Form;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Turns the YAML library's events into nodes that know their place in the text. */
public final class YamlReader {
  /** The text is no YAML. */
  public static final class BrokenException extends Exception {
    private static final long serialVersionUID = 1L;

    public final transient MapFile.SyntaxError error;

    BrokenException(Span span, String message) {
      super(message, null, false, false);
      this.error = new MapFile.SyntaxError(span, message);
    }
  }

  /** A map has four levels. The limit keeps odd input from overflowing the stack. */
  private static final int MAX_DEPTH = 100;

  private final String source;
  private final Map<String, YamlNode> anchors = new HashMap<>();

  /** The library counts code points. Null if each of them is one char. */
  private final int @Nullable [] offsets;

  private YamlReader(String source) {
    this.source = source;
    int count = source.codePointCount(0, source.length());
    int[] starts = count == source.length() ? null : new int[count + 1];
    for (int i = 0; starts != null && i < count; i++) {
      starts[i + 1] = source.offsetByCodePoints(starts[i], 1);
    }
    this.offsets = starts;
  }

  /** The top value of each document. */
  public static List<YamlNode> read(String source) throws BrokenException {
    return new YamlReader(source).documents();
  }

  private List<YamlNode> documents() throws BrokenException {
    // With a smaller buffer, the library copies a long line once for each time that it fills it.
    LoadSettings settings = LoadSettings.builder().setBufferSize(source.length() + 2).build();
    List<YamlNode> documents = new ArrayList<>(1);
    try {
      for (Iterator<Event> events = new Parse(settings).parseString(source).iterator();
          events.hasNext(); ) {
        if (events.next() instanceof NodeEvent first) {
          documents.add(node(first, events, 0));
        }
      }
    } catch (MarkedYamlEngineException e) {
      throw explained(e);
    } catch (ReaderException e) {
      int at = Math.max(0, source.indexOf(e.getCodePoint()));
      throw new BrokenException(
          new Span(at, at + 1), "YAML does not allow this control character. Remove it.");
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw new BrokenException(restOfLine(0), "This file cannot be read as YAML.");
    }
    return documents;
  }

  private YamlNode node(NodeEvent event, Iterator<Event> events, int depth) throws BrokenException {
    int start = offset(event.getStartMark());
    Span span = new Span(start, Lines.trimmedEnd(source, start, offset(event.getEndMark())));
    if (depth > MAX_DEPTH) {
      throw new BrokenException(span, "This value is nested too deeply. Simplify it.");
    }
    if (event instanceof AliasEvent alias) {
      YamlNode target = anchors.get(alias.getAlias().getValue());
      if (target == null) {
        throw new BrokenException(span, "A text that starts with * needs quotes around it.");
      }
      return new YamlNode(
          target.form(), span, target.value(), target.items(), target.pairs(), true);
    }
    boolean anchored = event.getAnchor().isPresent();
    YamlNode node;
    if (event instanceof ScalarEvent scalar) {
      boolean indirect = anchored || scalar.getTag().isPresent();
      node = new YamlNode(formOf(scalar), span, scalar.getValue(), List.of(), List.of(), indirect);
    } else {
      node = collection((CollectionStartEvent) event, start, events, depth);
    }
    if (anchored) {
      anchors.put(event.getAnchor().get().getValue(), node);
    }
    return node;
  }

  private YamlNode collection(
      CollectionStartEvent open, int start, Iterator<Event> events, int depth)
      throws BrokenException {
    List<YamlNode> children = new ArrayList<>();
    Event event = events.next();
    for (; event instanceof NodeEvent child; event = events.next()) {
      children.add(node(child, events, depth + 1));
    }
    boolean flow = open.isFlow();
    int end = flow ? offset(event.getEndMark()) : children.get(children.size() - 1).span().end();
    Span span = new Span(start, end);
    boolean indirect = open.getAnchor().isPresent() || open.getTag().isPresent();
    if (open.getEventId() == Event.ID.SequenceStart) {
      Form form = flow ? Form.FLOW_LIST : Form.BLOCK_LIST;
      return new YamlNode(form, span, "", children, List.of(), indirect);
    }
    List<YamlNode.Pair> pairs = new ArrayList<>();
    for (int i = 0; i < children.size(); i += 2) {
      pairs.add(new YamlNode.Pair(children.get(i), children.get(i + 1)));
    }
    Form form = flow ? Form.FLOW_MAPPING : Form.BLOCK_MAPPING;
    return new YamlNode(form, span, "", List.of(), pairs, indirect);
  }

  private static Form formOf(ScalarEvent scalar) {
    return switch (scalar.getScalarStyle()) {
      case SINGLE_QUOTED -> Form.SINGLE_QUOTED;
      case DOUBLE_QUOTED -> Form.DOUBLE_QUOTED;
      case LITERAL -> Form.LITERAL;
      case FOLDED -> Form.FOLDED;
      default -> Form.PLAIN;
    };
  }

  /** The library's words are about its tokens, so the usual mistakes get words of our own. */
  private BrokenException explained(MarkedYamlEngineException e) {
    String problem = String.valueOf(e.getProblem());
    String context = String.valueOf(e.getContext());
    int at = offset(e.getProblemMark());
    if (context.contains("quoted scalar") && !problem.contains("escape")) {
      return new BrokenException(
          restOfLine(offset(e.getContextMark())), "This quote is never closed. Close it.");
    }
    if (problem.startsWith("expected ',' or")) {
      return new BrokenException(
          restOfLine(offset(e.getContextMark())),
          "This bracket is not closed, or a comma is missing. If it starts a text, quote the text.");
    }
    if (context.contains("simple key")) {
      return new BrokenException(
          restOfLine(offset(e.getContextMark())),
          "This line is not a key with a value. If it continues the text above, indent it more than that key.");
    }
    String advice;
    if (problem.contains("mapping values are not allowed")) {
      advice =
          "YAML reads this colon as the end of a key. Quote the text, or check the indentation.";
    } else if (source.startsWith("\t", at)) {
      advice = "YAML does not allow a tab here. Use spaces.";
    } else if (problem.contains("cannot start any token")) {
      advice = "A text that starts with this character needs quotes around it.";
    } else if (problem.contains("escape")) {
      advice = "Between double quotes, a backslash must be written twice.";
    } else if (problem.contains("expected <block end>")) {
      advice =
          "YAML does not expect this here. Check the indentation, and whether a quote ends the text early.";
    } else {
      advice = "This is not valid YAML: " + problem.replaceAll("[\\s\\p{Cc}]+", " ") + ".";
    }
    return new BrokenException(restOfLine(at), advice);
  }

  private Span restOfLine(int at) {
    return new Span(at, Lines.end(source, at));
  }

  private int offset(Optional<Mark> mark) {
    int index = mark.isPresent() ? mark.get().getIndex() : 0;
    return offsets == null
        ? Math.min(index, source.length())
        : offsets[Math.min(index, offsets.length - 1)];
  }
}
