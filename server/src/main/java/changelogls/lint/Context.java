package changelogls.lint;

import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.sigs.Sigs;
import changelogls.model.Definitions;

/** All that a rule may know besides the text that it is given. A change here checks all anew. */
public record Context(Settings settings, Sigs sigs, Facts facts, Definitions definitions) {
  Context with(Definitions newDefinitions) {
    return new Context(settings, sigs, facts, newDefinitions);
  }

  @SuppressWarnings("ReferenceEquality")
  boolean sameAs(Context other) {
    return settings == other.settings
        && sigs == other.sigs
        && facts == other.facts
        && definitions == other.definitions;
  }
}
