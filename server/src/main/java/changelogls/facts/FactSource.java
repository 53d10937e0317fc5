package changelogls.facts;

import java.io.IOException;

/** One origin of facts. It serves all changelogs, each from a thread of its own. */
public interface FactSource {

  /** What a source may report while it loads. */
  interface Progress {
    /** Says that real work begins. A load that finds nothing new does not call this. */
    void working();

    /** Replaces this source's facts with those that it has so far. They outlast a failure. */
    void publish(Facts soFar);
  }

  /** Completes "Reading …" in a progress title or a message. */
  String name();

  /** Whether there is anything to load. Runs on the caller's thread: it may only look for files. */
  boolean appliesTo(FactRequest request);

  /** Whether to load again when another source has learnt something. */
  default boolean buildsOnOthers() {
    return false;
  }

  /**
   * Returns this source's facts, equal to the last ones if nothing changed.
   *
   * @param known what all sources have given this changelog so far
   * @throws IOException with a message for the user, worded alike each time the failure recurs
   */
  Facts load(FactRequest request, Facts known, Progress progress)
      throws IOException, InterruptedException;
}
