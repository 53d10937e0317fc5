package changelogls.facts.loading;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** One origin of facts. It serves all changelogs, each from a thread of its own. */
public interface FactSource {

  /** What a source may report while it loads. */
  interface Progress {
    /** Says that real work begins. A load that finds nothing new does not call this. */
    void working();

    /** Replaces this source's facts with those that it has so far. They outlast a failure. */
    void publish(Facts soFar);
  }

  /** What a source reads from. Changelogs that share one, such as a repository, get equal ones. */
  interface Watched {
    /** Changes whenever loading again may give other facts. It may only look at files. */
    String stamp();
  }

  /** For a source whose changes cannot be seen from here, and which keeps its own cache. */
  Watched EVERY_MINUTE = () -> Long.toString(TimeUnit.NANOSECONDS.toMinutes(System.nanoTime()));

  /** Completes "Reading …" in a progress title or a message. */
  String name();

  /** Whether there is anything to load. Runs on the caller's thread: it may only look for files. */
  boolean appliesTo(FactRequest request);

  /** Asked only if the source applies. Like {@link #appliesTo}, it may only look for files. */
  default Watched watchedFor(FactRequest request) {
    return EVERY_MINUTE;
  }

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
