package changelogls.facts.git.history;

import changelogls.facts.git.graph.CommitSet;

/** A release's tag, with the position of its commit in the graph and all the commits it holds. */
public record Tag(String name, String hash, int position, CommitSet ancestors) {}
