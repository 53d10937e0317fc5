package changelogls.model.kubernetes;

import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.reference.Ids;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The table of contents that the Kubernetes generator keeps between two comments.
 *
 * @param marker the comment that opens it
 * @param body from that comment's end to the start of the closing one
 * @param listed the anchors that it links to
 * @param headings the headings after it, as the generator would list them
 */
public record TableOfContents(Span marker, Span body, List<String> listed, List<Line> headings) {
  private static final String BEGIN = "<!-- BEGIN MUNGE: GENERATED_TOC";
  private static final String END = "<!-- END MUNGE: GENERATED_TOC";

  /** A heading's line in the table. */
  public record Line(int level, String title, String anchor) {}

  /** Reads only passages that shape the outline. Null if the file has no such table on top. */
  public static @Nullable TableOfContents of(Changelog changelog) {
    Release top = changelog.releases().get(0);
    Span marker = null;
    List<String> listed = new ArrayList<>();
    for (int index : top.frame()) {
      Passage passage = top.passages().get(index);
      int origin = top.passages().start(index);
      if (marker != null && passage.isContentsLine()) {
        listed.add(passage.links().get(0).target().of(passage.source()).substring(1));
      } else if (marker != null && passage.heading() != null) {
        // Regenerating would take it out.
        return null;
      }
      for (Span comment : passage.comments()) {
        if (marker == null && passage.source().startsWith(BEGIN, comment.start())) {
          marker = comment.shift(origin);
        } else if (marker != null && passage.source().startsWith(END, comment.start())) {
          Span body = new Span(marker.end(), origin + comment.start());
          return new TableOfContents(marker, body, listed, headingsAfter(changelog, body.end()));
        }
      }
    }
    return null;
  }

  /** The level of the deepest headings that it lists, since a table may leave out deeper ones. */
  public int depth() {
    Set<String> anchors = new HashSet<>(listed);
    int depth = listed.isEmpty() ? Heading.BOLD_LINE : 1;
    for (Line line : headings) {
      depth = anchors.contains(line.anchor) ? Math.max(depth, line.level) : depth;
    }
    return depth;
  }

  /** The same table without the headings that lie deeper than {@code depth}. */
  public TableOfContents downTo(int depth) {
    return new TableOfContents(
        marker, body, listed, headings.stream().filter(line -> line.level <= depth).toList());
  }

  /** What belongs at {@link #body}. */
  public String generate(String lineBreak) {
    int top = Heading.BOLD_LINE;
    for (Line line : headings) {
      top = Math.min(top, line.level);
    }
    StringBuilder text = new StringBuilder(lineBreak).append(lineBreak);
    int depth = -1;
    for (Line line : headings) {
      // Indented by more than one step, a line would be read as code or as part of the one above.
      depth = Math.min(depth + 1, line.level - top);
      text.append("  ".repeat(depth)).append("- [").append(line.title);
      text.append("](#").append(line.anchor).append(')').append(lineBreak);
    }
    return text.append(lineBreak).toString();
  }

  private static List<Line> headingsAfter(Changelog changelog, int offset) {
    List<Line> lines = new ArrayList<>();
    Map<String, Integer> uses = new HashMap<>();
    for (int i = 0; i < changelog.releases().size(); i++) {
      for (Section section : changelog.releases().get(i).sections()) {
        Heading heading = section.heading();
        if (heading != null && heading.level() < Heading.BOLD_LINE && !heading.title().isEmpty()) {
          String anchor = anchorOf(heading.title());
          int repeats = uses.getOrDefault(anchor, 0);
          uses.put(anchor, repeats + 1);
          if (changelog.start(i) + section.titleSpan().start() > offset) {
            String numbered = repeats == 0 ? anchor : anchor.concat(Integer.toString(-repeats));
            lines.add(new Line(heading.level(), heading.title(), numbered));
          }
        }
      }
    }
    return lines;
  }

  private static String anchorOf(String title) {
    StringBuilder anchor = new StringBuilder(title.length());
    for (int i = 0; i < title.length(); i++) {
      char c = title.charAt(i);
      if (c == ' ' || c == '-') {
        anchor.append('-');
      } else if (c < 128 && Ids.isWordChar(c)) {
        anchor.append(Character.toLowerCase(c));
      }
    }
    return anchor.toString();
  }
}
