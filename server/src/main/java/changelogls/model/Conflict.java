package changelogls.model;

import changelogls.syntax.Block;
import changelogls.syntax.ConflictMarker;
import changelogls.syntax.ConflictMarker.Role;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An unresolved merge conflict, or the markers left over from one.
 *
 * @param markers with offsets from the start of the file
 */
public record Conflict(List<ConflictMarker> markers) {
  /** The one rule that reports inside a conflict. */
  public static final String RULE = "merge-conflict";

  /** A file with more lone dividers than this draws lines with them. */
  private static final int MAX_LONE_DIVIDERS = 2;

  static List<Conflict> find(Changelog changelog) {
    List<Conflict> conflicts = new ArrayList<>(0);
    List<ConflictMarker> open = null;
    int loneDividers = 0;
    for (int i = 0; i < changelog.releases().size(); i++) {
      List<ConflictMarker> markers = changelog.releases().get(i).markerLines();
      for (int m = 0; m < markers.size(); m++) {
        ConflictMarker marker = markers.get(m).shift(changelog.start(i));
        if (marker.role() == Role.OURS || (open == null && marker.role() != Role.DIVIDER)) {
          open = new ArrayList<>();
          conflicts.add(new Conflict(open));
        }
        if (open != null) {
          open.add(marker);
          open = marker.role() == Role.THEIRS ? null : open;
        } else if (loneDividers <= MAX_LONE_DIVIDERS && !isUnderline(changelog, marker.line())) {
          loneDividers++;
          conflicts.add(new Conflict(List.of(marker)));
        }
      }
    }
    if (loneDividers > MAX_LONE_DIVIDERS) {
      conflicts.removeIf(conflict -> conflict.markers.get(0).role() == Role.DIVIDER);
    }
    return conflicts;
  }

  /** Whether the divider belongs to a heading, or is one column of a table's border. */
  private static boolean isUnderline(Changelog changelog, Span line) {
    int above = Math.max(0, line.start() - 1);
    Block block = changelog.blockAt(above);
    if (changelog.blockAt(line.start()).kind() == Block.Kind.HEADING) {
      return true;
    }
    boolean underHeading =
        block.kind() == Block.Kind.HEADING
            && Lines.next(block.source(), block.contentEnd()) == block.source().length();
    return underHeading
        || !changelog.text().slice(line.start(), line.end()).stripTrailing().equals("=======");
  }

  /** From its first marker through its last; for one that is never closed, the first alone. */
  public Span span() {
    Span first = markers.get(0).line();
    ConflictMarker last = markers.get(markers.size() - 1);
    return last.role() == Role.THEIRS ? first.through(last.line()) : first;
  }

  /** The line of the marker with that role; null if there is none, or more than one. */
  public @Nullable Span only(Role role) {
    List<ConflictMarker> found = markers.stream().filter(marker -> marker.role() == role).toList();
    return found.size() == 1 ? found.get(0).line() : null;
  }
}
