package changelogls.merge;

import changelogls.merge.Part.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One part as the three versions have it, and its place in the result. */
final class MergedPart {
  @Nullable Part base;
  @Nullable Part ours;
  @Nullable Part theirs;

  /** Whether the sides disagree on whether it belongs here, which a person has to decide. */
  boolean disputed;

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

  Kind kind() {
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
    return base.entry != null
        ? !base.key.equals(side.key)
        : !base.text.strip().equals(side.text.strip());
  }
}
