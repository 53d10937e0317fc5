package changelogls.model;

import changelogls.syntax.ConflictMarker;
import changelogls.syntax.ConflictMarker.Role;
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

  static List<Conflict> find(Changelog changelog) {
    List<Conflict> conflicts = new ArrayList<>(0);
    List<ConflictMarker> open = null;
    for (int i = 0; i < changelog.releases().size(); i++) {
      List<ConflictMarker> markers = changelog.releases().get(i).conflictMarkers();
      for (int m = 0; m < markers.size(); m++) {
        ConflictMarker marker = markers.get(m).shift(changelog.start(i));
        if (marker.kind() == Role.OURS || (open == null && marker.kind() != Role.DIVIDER)) {
          open = new ArrayList<>();
          conflicts.add(new Conflict(open));
        }
        if (open != null) {
          open.add(marker);
          open = marker.kind() == Role.THEIRS ? null : open;
        }
      }
    }
    return conflicts;
  }

  /** From its first marker through its last; for one that is never closed, the first alone. */
  public Span span() {
    Span first = markers.get(0).line();
    ConflictMarker last = markers.get(markers.size() - 1);
    return last.kind() == Role.THEIRS ? first.through(last.line()) : first;
  }

  /** The line of the marker of that kind; null if there is none, or more than one. */
  public @Nullable Span only(Role kind) {
    List<ConflictMarker> found = markers.stream().filter(marker -> marker.kind() == kind).toList();
    return found.size() == 1 ? found.get(0).line() : null;
  }
}
