package changelogls.model;

import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A comment that turns rules off or on, or that was meant to. Spans are relative to its passage.
 *
 * @param span the whole comment
 * @param command null if {@code commandWord} is mistyped
 * @param rules the words between the command and the writer's reason; none stands for all rules
 */
public record SuppressionComment(
    Span span, @Nullable Command command, Span commandWord, List<Span> rules) {
  /** What a comment can ask for. */
  public enum Command {
    DISABLE_NEXT("changelog-ls-disable-next"),
    DISABLE("changelog-ls-disable"),
    ENABLE("changelog-ls-enable");

    private final String word;

    Command(String word) {
      this.word = word;
    }

    public String word() {
      return word;
    }
  }

  private static final String PROGRAM = "changelog-ls";

  /** Compiled only once a file has such a comment. */
  private static final class Syntax {
    /**
     * Also takes "changelog-ls: disable", but not a sentence that starts with the program's name.
     */
    static final Pattern COMMAND =
        Pattern.compile(
            PROGRAM + "(?:-|[\\s:_]++(?=disable|enable|ignore))[^\\s,:]*",
            Pattern.CASE_INSENSITIVE);

    static final Pattern REASON = Pattern.compile("\\s--|:\\s");
    static final Pattern WORD = Pattern.compile("[^\\s,]+");
  }

  /** The comment that turns {@code rule} off for the entry, heading or paragraph after it. */
  public static String disablingNext(String rule) {
    return "<!-- " + Command.DISABLE_NEXT.word + " " + rule + " -->";
  }

  /** The YAML comment that turns {@code rule} off for the key or list item after it. */
  public static String disablingNextInYaml(String rule) {
    return "# " + Command.DISABLE_NEXT.word + " " + rule;
  }

  public static List<SuppressionComment> in(Passage passage) {
    if (passage.comments().isEmpty()) {
      return List.of();
    }
    List<SuppressionComment> found = new ArrayList<>(0);
    for (Span comment : passage.comments()) {
      SuppressionComment read = read(passage.source(), comment);
      if (read != null) {
        found.add(read);
      }
    }
    return found;
  }

  /** Whether the passage is a comment about what follows it, so that the two must stay together. */
  public static boolean isAboutNext(Passage passage) {
    return passage.isComment()
        && in(passage).stream()
            .anyMatch(found -> found.command == null || found.command == Command.DISABLE_NEXT);
  }

  private static @Nullable SuppressionComment read(String source, Span comment) {
    int start = comment.start() + "<!".length();
    int end = comment.end() - ">".length();
    while (start < end && isPadding(source.charAt(start))) {
      start++;
    }
    while (end > start && source.charAt(end - 1) == '-') {
      end--;
    }
    return read(source, comment, new Span(start, end));
  }

  /** Reads a comment of any kind of file, given the words between its marks. */
  public static @Nullable SuppressionComment read(String source, Span comment, Span words) {
    int end = words.end();
    int start = Lines.trimmedStart(source, words.start(), end);
    if (!source.regionMatches(true, start, PROGRAM, 0, PROGRAM.length())) {
      return null;
    }
    Matcher first = Syntax.COMMAND.matcher(source).region(start, end);
    if (!first.lookingAt()) {
      return null;
    }
    Matcher reason = Syntax.REASON.matcher(source).region(first.end(), end);
    Matcher word =
        Syntax.WORD.matcher(source).region(first.end(), reason.find() ? reason.start() : end);
    List<Span> rules = new ArrayList<>();
    while (word.find()) {
      rules.add(new Span(word.start(), word.end()));
    }
    return new SuppressionComment(
        comment, commandFor(first.group()), new Span(start, first.end()), rules);
  }

  private static boolean isPadding(char c) {
    return c == '-' || Character.isWhitespace(c);
  }

  private static @Nullable Command commandFor(String word) {
    for (Command command : Command.values()) {
      if (command.word.equals(word)) {
        return command;
      }
    }
    return null;
  }
}
