package changelogls.facts.git.graph;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.Author;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CommitGraphTest {
  private static final int SIZE = 300;

  private final CommitList commits = new CommitList();

  private void add(String hash, int... parents) {
    CommitMessage message = CommitMessage.parse("A change", List.of(), false);
    commits.add(new Commit(Commit.idOf(hash), parents, 0, Author.UNKNOWN, message, new int[0]));
  }

  private CommitGraph graph() {
    return new CommitGraph(new Refs(null, Map.of(), Map.of(), Map.of(), ""), commits);
  }

  @Test
  void hashesThatStartAlikeAreToldApartAndMayBeAbbreviated() {
    for (int i = 0; i < SIZE; i++) {
      add("fffffff%08x".formatted(i));
    }
    add("0123456789abcde");
    CommitGraph graph = graph();
    for (int i = 0; i < SIZE; i++) {
      assertThat(graph.positionOf("fffffff%08xabc".formatted(i))).isEqualTo(i);
    }
    assertThat(graph.positionOf("0123456")).isEqualTo(SIZE);
    assertThat(graph.positionOf("012345678")).isEqualTo(SIZE);
    assertThat(graph.positionOf("012345670")).isEqualTo(-1);
    assertThat(graph.positionOf("fffffff1")).isEqualTo(-1);
  }

  @Test
  void ancestryDoesNotDependOnWhatWasAskedBefore() {
    Random random = new Random(1);
    List<BitSet> ancestors = new ArrayList<>();
    for (int at = 0; at < SIZE; at++) {
      int[] parents =
          at % 100 == 0
              ? new int[0]
              : random.ints(random.nextInt(1, 3), Math.max(0, at - 20), at).toArray();
      add("%07x".formatted(at), parents);
      BitSet own = new BitSet();
      own.set(at);
      IntStream.of(parents).forEach(parent -> own.or(ancestors.get(parent)));
      ancestors.add(own);
    }
    CommitGraph graph = graph();
    List<Integer> order = new ArrayList<>(IntStream.range(0, SIZE).boxed().toList());
    Collections.shuffle(order, random);
    for (int at : order) {
      assertThat(graph.ancestorsOf(at).toBitSet()).isEqualTo(ancestors.get(at));
      assertThat(graph.descendantsOf(at).toBitSet().stream().toArray())
          .isEqualTo(IntStream.range(0, SIZE).filter(i -> ancestors.get(i).get(at)).toArray());
    }
  }
}
