package changelogls.lint;

import changelogls.facts.PrId;
import changelogls.model.Reference;
import changelogls.model.Target;
import org.jspecify.annotations.Nullable;

/** Names a changelog's references as the facts know them. */
public final class Citations {
  private Citations() {}

  /** Null for what has no number, and for {@code owner/name#12}, whose host is not known. */
  public static @Nullable PrId idOf(Reference reference) {
    Target target = reference.target();
    if (reference.number() == 0 || (target == null && reference.project() != null)) {
      return null;
    }
    return target == null || target.project() == null
        ? PrId.own(reference.number())
        : new PrId(target.repository().id(), reference.number());
  }
}
