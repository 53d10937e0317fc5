package changelogls.facts.loading;

import changelogls.facts.Facts;

/** Hears of one changelog's facts. Calls come in order, on one background daemon thread. */
public interface FactsListener {
  /** The facts differ from those delivered before. */
  void factsChanged(Facts facts);

  /**
   * A source began or ended slow work; {@code source} completes "Reading …". Sources may overlap.
   * Each beginning has its end, even after a failure or after closing.
   */
  default void loading(String source, boolean began) {}

  /**
   * A source failed, or its facts cannot be used. Each message is given once, however many
   * changelogs it concerns.
   */
  default void failed(String message) {}
}
