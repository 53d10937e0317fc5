package changelogls.facts.git.footprints;

import changelogls.facts.git.graph.CommitGraph;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds the commits that came in when another repository was merged into this one. The numbers in
 * their messages are that repository's.
 */
final class ImportedCommits {
  private ImportedCommits() {}

  /** The ids of HEAD's commits that share no ancestor with its first parents or with a tag. */
  static Set<Long> in(CommitGraph graph) {
    BitSet inHead = graph.ancestorsOfHead();
    BitSet related = graph.ancestorsOf(graph.refs().tags().values());
    related.or(graph.firstParentsOfHead());
    Set<Long> imported = new HashSet<>();
    // In a shallow clone, every branch may seem to start from nothing.
    int first = graph.refs().shallow() ? -1 : inHead.nextSetBit(0);
    for (int at = first; at >= 0; at = inHead.nextSetBit(at + 1)) {
      for (int parent : graph.at(at).parents) {
        related.set(at, related.get(at) || related.get(parent));
      }
      if (!related.get(at)) {
        imported.add(graph.at(at).id);
      }
    }
    return imported;
  }
}
