package changelogls.lint;

import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.sigs.Sigs;
import changelogls.model.Definitions;

/**
 * All that a rule may know besides the text that it is given. When any of it but the cache changes,
 * the whole document is checked again.
 *
 * @param inDraft whether the file is a Kubernetes release-notes draft, or one of its maps
 */
public record Context(
    Settings settings,
    Sigs sigs,
    Facts facts,
    Definitions definitions,
    boolean inDraft,
    Cache cache) {
  /** For a document's first check. */
  public Context(
      Settings settings, Sigs sigs, Facts facts, Definitions definitions, boolean inDraft) {
    this(settings, sigs, facts, definitions, inDraft, new Cache());
  }

  Context with(Definitions newDefinitions) {
    return new Context(settings, sigs, facts, newDefinitions, inDraft, cache);
  }

  Context with(Cache kept) {
    return new Context(settings, sigs, facts, definitions, inDraft, kept);
  }

  @SuppressWarnings("ReferenceEquality")
  boolean sameAs(Context other) {
    return settings == other.settings
        && sigs == other.sigs
        && facts == other.facts
        && definitions == other.definitions
        && inDraft == other.inDraft;
  }
}
