package changelogls.merge;

import static changelogls.merge.MergedPart.SIDES;

import changelogls.model.Entry;
import changelogls.model.release.Version;
import changelogls.text.Lines;
import changelogls.write.Bullet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the merged parts out, with the blank lines that their authors put between them. */
final class MergedText {
  private final StringBuilder text = new StringBuilder();
  private final String lineBreak;
  private final Map<List<PartKind>, String> usualGaps = new HashMap<>();
  private final Part ours;
  private final BulletChanges bullets;

  /** The bullets of the entries that the next one could be nested in, from the outermost. */
  private final List<Bullet> open = new ArrayList<>();

  private @Nullable MergedPart previous;
  private String previousText = "";
  private int conflicts;

  MergedText(MergedPart file, String lineBreak) {
    this.lineBreak = lineBreak;
    this.ours = file.any();
    this.bullets = new BulletChanges(file);
    write(file, 0);
  }

  /** Without the last line break. */
  String text() {
    return text.toString();
  }

  int conflicts() {
    return conflicts;
  }

  private void write(MergedPart part, int depth) {
    if (!part.any().text.isEmpty() && !part.hidden) {
      text.append(previous == null ? "" : gap(previous, part));
      previousText = nested(part, textOf(part), depth);
      text.append(previousText);
      previous = part;
    }
    if (isDisputedEntry(part)) {
      writeUnshown(part, part, depth);
    } else {
      part.children.forEach(child -> write(child, depth + (part.any().entry == null ? 0 : 1)));
    }
  }

  /** Indents an entry anew if it would read as nested otherwise than the sides meant it to be. */
  private String nested(MergedPart part, String own, int depth) {
    Entry entry = part.any().entry;
    int outer = Math.min(depth, open.size());
    Bullet sibling = outer < open.size() ? open.get(outer) : null;
    open.subList(outer, open.size()).clear();
    if (entry == null) {
      return own;
    }
    boolean bulletFirst = !own.stripLeading().startsWith("<");
    int indent = Bullet.of(own).indent();
    int wanted = sibling == null ? indent : Math.min(indent, sibling.indent());
    if (outer > 0 && wanted <= open.get(outer - 1).indent()) {
      wanted = open.get(outer - 1).text().length();
    }
    String moved =
        wanted == indent
                || !bulletFirst
                || SIDES.stream().anyMatch(side -> isAsWritten(side.apply(part), own, depth))
            ? own
            : Lines.withBreak(own.indent(wanted - indent).stripTrailing(), lineBreak);
    open.add(Bullet.of(bulletFirst ? moved : entry.head().source()));
    return moved;
  }

  /** Whether a side has this very text, at this depth and below the same text as the result. */
  private boolean isAsWritten(@Nullable Part side, String own, int depth) {
    return side != null
        && side.depth() == depth
        && side.text.equals(own)
        && side.previous != null
        && side.previous.text.equals(previousText);
  }

  /** The markers around a disputed entry may lack what a side nested in it, or an edit of that. */
  private void writeUnshown(MergedPart part, MergedPart disputed, int depth) {
    for (MergedPart child : part.children) {
      boolean ourShown = isWithin(child.ours, disputed.ours);
      boolean theirShown = isWithin(child.theirs, disputed.theirs);
      Part other = ourShown ? child.theirs : child.ours;
      if (ourShown == theirShown
          ? !ourShown
          : other != null && (child.base == null || child.isEditedIn(other))) {
        write(child, depth);
      } else {
        writeUnshown(child, disputed, depth);
      }
    }
  }

  private static boolean isWithin(@Nullable Part part, @Nullable Part outer) {
    return part != null && (part.equals(outer) || isWithin(part.parent, outer));
  }

  private String textOf(MergedPart part) {
    Part base = part.base;
    Part ours = part.ours;
    Part theirs = part.theirs;
    if (isDisputedEntry(part)) {
      return textOf(LineMerge.conflict(allLinesOf(ours), allLinesOf(theirs)));
    }
    if (part.disputed) {
      return textOf(LineMerge.conflict(linesOf(ours), linesOf(theirs)));
    }
    if (part.text != null) {
      return part.text;
    }
    if (ours == null || theirs == null || ours.text.equals(theirs.text)) {
      return bullets.textOf(part, part.any());
    }
    if (base == null) {
      return disagree(ours, theirs)
          ? textOf(LineMerge.conflict(linesOf(ours), linesOf(theirs)))
          : ours.text;
    }
    if (base.text.equals(ours.text) || (!part.isEditedIn(ours) && part.isEditedIn(theirs))) {
      return bullets.textOf(part, theirs);
    }
    return !part.isEditedIn(theirs) || (ours.entry != null && ours.key.equals(theirs.key))
        ? bullets.textOf(part, ours)
        : textOf(new LineMerge(linesOf(base), linesOf(ours), linesOf(theirs)));
  }

  private String textOf(LineMerge merge) {
    conflicts += merge.isClean() ? 0 : 1;
    return String.join(lineBreak, merge.lines());
  }

  /** Of what both sides added, only a target, a date or the next version can differ in meaning. */
  private static boolean disagree(Part ours, Part theirs) {
    if (ours.kind != PartKind.RELEASE || !ours.isPending()) {
      return (ours.kind == PartKind.RELEASE || ours.kind == PartKind.DEFINITION)
          && !ours.words().equals(theirs.words());
    }
    Version own = ours.version();
    Version other = theirs.version();
    return own != null && other != null && own.compareNumbers(other) != 0;
  }

  /** The markers go around what is nested in it too. */
  private static boolean isDisputedEntry(MergedPart part) {
    return part.disputed && part.kind() == PartKind.ENTRY;
  }

  private static List<String> allLinesOf(@Nullable Part part) {
    if (part == null) {
      return List.of();
    }
    StringBuilder all = new StringBuilder(part.text).append(part.gap);
    part.descendants().forEach(nested -> all.append(nested.text).append(nested.gap));
    return all.toString().stripTrailing().lines().toList();
  }

  private static List<String> linesOf(@Nullable Part part) {
    return part == null ? List.of() : part.text.lines().toList();
  }

  private String gap(MergedPart first, MergedPart second) {
    String inOurs = gapIfAdjacent(first.ours, second.ours);
    String inTheirs = gapIfAdjacent(first.theirs, second.theirs);
    if (inOurs != null
        && (inTheirs == null || !inOurs.equals(gapIfAdjacent(first.base, second.base)))) {
      return inOurs;
    }
    return inTheirs != null ? inTheirs : gapBetweenStrangers(first, second);
  }

  private static @Nullable String gapIfAdjacent(@Nullable Part first, @Nullable Part second) {
    return first != null && second != null && second.equals(first.next) ? first.gap : null;
  }

  /**
   * The gap between two parts that no version has next to each other. It is copied from beside one
   * of them, or else from the first such pair of parts in our file.
   */
  private String gapBetweenStrangers(MergedPart first, MergedPart second) {
    String blankLine = lineBreak + lineBreak;
    if (!mayTouch(first.any(), second.any())) {
      return blankLine;
    }
    for (Function<MergedPart, @Nullable Part> side : SIDES) {
      Part before = side.apply(first);
      Part after = side.apply(second);
      if (after != null && after.previous != null && looksLike(after.previous, first.any())) {
        return after.previous.gap;
      }
      if (before != null && before.next != null && looksLike(before.next, second.any())) {
        return before.gap;
      }
    }
    if (usualGaps.isEmpty()) {
      for (Part part : ours.descendants()) {
        if (part.next != null) {
          usualGaps.putIfAbsent(List.of(part.kind, part.next.kind), part.gap);
        }
      }
    }
    List<PartKind> kinds = List.of(first.kind(), second.kind());
    return usualGaps.getOrDefault(
        kinds, first.kind() == second.kind() && !first.any().isHeading() ? lineBreak : blankLine);
  }

  private static boolean looksLike(Part part, Part other) {
    return part.kind == other.kind && part.opensBlock() == other.opensBlock();
  }

  /** Without a blank line, Markdown would join any other two into one block. */
  private static boolean mayTouch(Part first, Part second) {
    return (first.kind == PartKind.DEFINITION || first.kind == PartKind.OTHER)
        ? second.kind == PartKind.DEFINITION && first.kind == PartKind.DEFINITION
        : second.entry != null || second.text.startsWith("#");
  }
}
