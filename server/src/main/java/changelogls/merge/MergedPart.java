package changelogls.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One part as the three versions have it, and its place in the result. */
final class MergedPart {
  /** The time for comparing lines can grow with the square of their number. */
  private static final int MAX_LINES = 2000;

  private static final Pattern VERSION = Pattern.compile("(?<![\\d.])\\d++\\.\\d[\\d.]*(?<!\\.)");

  static final List<Function<MergedPart, @Nullable Part>> SIDES =
      List.of(part -> part.ours, part -> part.theirs);

  @Nullable Part base;
  @Nullable Part ours;
  @Nullable Part theirs;

  /** Whether the sides disagree on whether it belongs here, which a person has to decide. */
  boolean disputed;

  /** Whether it is gone, and only holds the place of definitions that stay. */
  boolean hidden;

  /** In place of the merged text. */
  @Nullable String text;

  List<MergedPart> children = new ArrayList<>(0);

  MergedPart(@Nullable Part base, @Nullable Part ours, @Nullable Part theirs) {
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
  }

  /** Ours if there is one. */
  Part any() {
    return ours != null ? ours : Objects.requireNonNull(theirs != null ? theirs : base);
  }

  PartKind kind() {
    return any().kind;
  }

  /** Whether the base had it, and a side no longer has. */
  boolean isDeleted() {
    return base != null && (ours == null || theirs == null);
  }

  /** Whether a side changed more than its spacing or its bullet. */
  boolean isEditedIn(@Nullable Part side) {
    if (base == null || side == null) {
      return false;
    }
    return base.entry != null ? !base.key.equals(side.key) : !base.words().equals(side.words());
  }

  /**
   * Whether one side released it while the other made it tell of later work: a bump to yet another
   * version, or more rows or lines. Following that edit would make the release untrue.
   */
  boolean hasLateEdit() {
    if (base == null || ours == null || theirs == null || ours.key.equals(theirs.key)) {
      return false;
    }
    Part pending = ours.isPending() ? ours : theirs;
    if (!base.isPending() || ours.isPending() == theirs.isPending() || !isEditedIn(pending)) {
      return false;
    }
    return base.kind == PartKind.OTHER
        ? new HashSet<>(pending.text.lines().toList()).containsAll(base.text.lines().toList())
        : base.kind == PartKind.ENTRY
            && !versionsIn(pending).containsAll(versionsIn(base))
            && !versionsIn(base).containsAll(versionsIn(pending));
  }

  private static Set<String> versionsIn(Part part) {
    return VERSION.matcher(part.text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  boolean isTooLongToMerge() {
    return isEditedIn(ours)
        && isEditedIn(theirs)
        && Stream.of(base, ours, theirs)
            .anyMatch(part -> part != null && part.text.lines().count() > MAX_LINES);
  }
}
