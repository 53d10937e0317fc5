package changelogls.lint;

import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.sigs.Sigs;
import changelogls.model.Definitions;

/**
 * All that a rule may know besides the text that it is given. When any of it but the cache changes,
 * the whole document is checked again.
 */
public record Context(
    Settings settings, Sigs sigs, Facts facts, Definitions definitions, Cache cache) {
  /** For a document's first check. */
  public Context(Settings settings, Sigs sigs, Facts facts, Definitions definitions) {
    this(settings, sigs, facts, definitions, new Cache());
  }

  Context with(Definitions newDefinitions) {
    return new Context(settings, sigs, facts, newDefinitions, cache);
  }

  Context with(Cache kept) {
    return new Context(settings, sigs, facts, definitions, kept);
  }

  @SuppressWarnings("ReferenceEquality")
  boolean sameAs(Context other) {
    return settings == other.settings
        && sigs == other.sigs
        && facts == other.facts
        && definitions == other.definitions;
  }
}
