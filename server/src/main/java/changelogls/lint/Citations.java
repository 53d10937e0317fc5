package changelogls.lint;

import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Forge;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names a changelog's references as the facts know them. */
public final class Citations {
  /** What may stand before the {@code #} of the file's own numbers. Others name other trackers. */
  private static final Set<String> OWN_QUALIFIERS = Set.of("", "pr", "gh", "mr", "pull", "issue");

  private Citations() {}

  /**
   * Null for what has no number, for {@code owner/name#12}, whose host is not known, for a link to
   * another tracker, and for an issue on a forge where a pull request may have the same number.
   */
  public static @Nullable PrId idOf(
      Passage passage, Reference reference, Definitions definitions, Facts facts) {
    if (reference.number() == 0) {
      return null;
    }
    History history = facts.history().orElse(null);
    Repository home = history == null ? null : history.own().orElse(null);
    Forge forge = home == null ? Forge.UNKNOWN : home.forge();
    Target target = definitions.targetOf(passage, reference);
    if (target != null) {
      Repository linked = target.repository();
      boolean relative = target.project() == null;
      boolean sameSite = relative || (home != null && home.host().equals(linked.host()));
      boolean apart = linked.forge().or(sameSite ? forge : Forge.UNKNOWN).numbersIssuesApart();
      if (target.number() == 0 || (apart && target.page() == Target.Page.ISSUE)) {
        return null;
      }
      PrId id = new PrId(relative ? PrId.OWN : linked.id(), target.number());
      // A link to the repository's former address names the same pull request.
      boolean moved = !relative && home != null && !home.sameAs(linked);
      return moved && history != null && history.isOurs(id) ? PrId.own(id.number()) : id;
    }
    Link link = reference.link();
    Shown shown = reference.shown();
    boolean own =
        shown != null
            && OWN_QUALIFIERS.contains(shown.qualifier().toLowerCase(Locale.ROOT))
            && (link == null || definitions.urlOf(passage, link) == null)
            && (reference.isMergeRequest() || forge.sigil().equals("#"));
    return own ? PrId.own(reference.number()) : null;
  }

  /** The number that a link shows, if it leads to another; else 0. */
  public static int otherNumberShown(Reference reference, PrId id) {
    Shown shown = reference.shown();
    return shown == null || shown.number() == id.number() ? 0 : shown.number();
  }
}
