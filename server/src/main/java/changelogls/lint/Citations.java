package changelogls.lint;

import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.sigs.Sig;
import changelogls.facts.sigs.Sigs;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Names a changelog's references as the facts know them. */
public final class Citations {
  /** What may stand before the {@code #} of the file's own numbers. Others name other trackers. */
  private static final Set<String> OWN_QUALIFIERS = Set.of("", "pr", "gh", "mr", "pull", "issue");

  private Citations() {}

  /**
   * Null for what has no number, for {@code owner/name#12}, whose host is not known, for a link to
   * another tracker, and for a GitLab issue, whose number a merge request may have too.
   */
  public static @Nullable PrId idOf(
      Passage passage, Reference reference, Definitions definitions, Facts facts) {
    if (reference.number() == 0) {
      return null;
    }
    Target target = definitions.targetOf(passage, reference);
    if (target != null) {
      if (target.number() == 0 || (target.repository().isOnGitLab() && !target.isMergeRequest())) {
        return null;
      }
      return new PrId(
          target.project() == null ? PrId.OWN : target.repository().id(), target.number());
    }
    Link link = reference.link();
    Shown shown = reference.shown();
    boolean own =
        shown != null
            && OWN_QUALIFIERS.contains(shown.qualifier().toLowerCase(Locale.ROOT))
            && (link == null || definitions.urlOf(passage, link) == null)
            && (reference.isMergeRequest() || !isOnGitLab(facts));
    return own ? PrId.own(reference.number()) : null;
  }

  /** The number that a link shows, if it leads to another; else 0. */
  public static int otherNumberShown(Reference reference, PrId id) {
    Shown shown = reference.shown();
    return shown == null || shown.number() == id.number() ? 0 : shown.number();
  }

  public static boolean isOnGitLab(Facts facts) {
    String repository = facts.history().map(History::repository).orElse(PrId.OWN);
    return repository.lastIndexOf("gitlab", repository.indexOf('/')) >= 0;
  }

  /** The names that a SIG list gives to labels, in its order; none if any label is unknown. */
  public static List<String> sigNames(List<String> labels, Sigs sigs) {
    Map<String, String> names = new TreeMap<>();
    for (String label : labels) {
      Sig sig = sigs.find(label);
      if (sig == null) {
        return List.of();
      }
      names.put(sig.label(), sig.name());
    }
    return List.copyOf(names.values());
  }
}
