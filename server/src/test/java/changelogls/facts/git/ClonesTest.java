package changelogls.facts.git;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.loading.FactsListener;
import changelogls.facts.loading.FactsWatch;
import changelogls.model.reference.OwnRepository;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ClonesTest extends GitFixture {
  private static final String FORK = "github.com/ada/widget";

  /** #1 is reverted at v1.0, and #2 comes after it. */
  private void release() {
    repo.revert(repo.commit("One (#1)"));
    repo.tag("v1.0");
    repo.write("CHANGELOG.md", "later");
    repo.commit("Two (#2)");
  }

  @Test
  void aShallowCloneProvesNothingUntilItIsDeepened() throws Exception {
    release();
    TestRepository clone = repo.cloneTo(folder.resolve("clone"), "--depth=3");
    History shallow = historyOf(clone.changelog(), "1.0");
    assertThat(shallow.shallow()).isTrue();
    assertThat(numbers(shallow.mergedSinceLastTag())).containsExactly(2);
    assertThat(shallow.revertedAt(pr(1), id("1.0"))).isEmpty();
    assertThat(shallow.mergedAfter(pr(2), id("1.0"))).isFalse();

    clone.git("fetch", "--unshallow");
    assertThat(historyOf(clone.changelog(), "1.0").revertedAt(pr(1), id("1.0"))).isPresent();
  }

  @Test
  void aPartialCloneIsNotFilledIn() throws Exception {
    release();
    TestRepository clone = repo.cloneTo(folder.resolve("clone"), "--filter=blob:none");
    clone.git("config", "protocol.file.allow", "always");
    String objects = clone.git("count-objects", "-v");
    Facts facts = load(request(clone.changelog(), WIDGET, "1.0"));

    assertThat(facts.history().orElseThrow().mergedAfter(pr(2), id("1.0"))).isTrue();
    assertThat(facts.past().textAtTag("v1.0")).isEmpty();
    assertThat(clone.git("count-objects", "-v")).isEqualTo(objects);
  }

  @Test
  void aWorktreeHasItsOwnHead() throws Exception {
    release();
    Path worktree = folder.resolve("worktree");
    repo.git("worktree", "add", "--detach", worktree.toString(), "v1.0");
    History history = historyOf(worktree.resolve("CHANGELOG.md"), "1.0");
    assertThat(history.revertedAt(pr(1), id("1.0"))).isPresent();
    assertThat(history.mergedSinceLastTag()).isEmpty();
  }

  @Test
  void numbersAreNotTrustedIfNoRemoteIsTheLinkedRepository() throws Exception {
    release();
    repo.git("remote", "set-url", "origin", "https://" + FORK);
    History history = history("1.0");
    assertThat(history.doubt().orElseThrow()).contains(WIDGET, FORK, "\"repository\"");
    assertThat(history.tag(id("1.0"))).hasValue("v1.0");
    assertThat(history.pullRequest(PrId.own(2))).isEmpty();
    assertThat(history.revertedAt(pr(1), id("1.0"))).isEmpty();
    assertThat(history.mergedAfter(pr(2), id("1.0"))).isFalse();
    assertThat(history.mergedSinceLastTag()).isEmpty();
  }

  @Test
  @Timeout(60)
  void anEditorIsToldOnceWhyNumbersAreNotTrusted() throws Exception {
    release();
    repo.git("remote", "set-url", "origin", "https://" + FORK);
    BlockingQueue<String> events = new LinkedBlockingQueue<>();
    FactsListener listener =
        new FactsListener() {
          @Override
          public void factsChanged(Facts facts) {
            events.add("facts");
          }

          @Override
          public void failed(String message) {
            events.add(message);
          }
        };
    for (int file = 0; file < 3; file++) {
      try (FactsWatch watch = loader.watch(listener)) {
        watch.update(request(repo.changelog(), WIDGET));
        watch.await(PATIENCE);
      }
    }
    assertThat(events.take()).isEqualTo("facts");
    assertThat(events.take()).contains("\"repository\"");
    assertThat(List.of(events.take(), events.take())).containsOnly("facts");
  }

  @Test
  void aForkAndItsUpstreamEachHaveTheirOwnNumbers() throws Exception {
    repo.commit("Upstream's (#7)");
    repo.git("remote", "rename", "origin", "upstream");
    repo.git("update-ref", "refs/remotes/upstream/main", "HEAD");
    repo.git("remote", "add", "origin", "https://" + FORK);
    repo.commit("The fork's (#8)");

    assertThat(numbers(history().recentlyMerged())).containsExactly(7);
    History ofFork = load(request(repo.changelog(), FORK)).history().orElseThrow();
    assertThat(numbers(ofFork.recentlyMerged())).containsExactly(8);
    assertThat(load(request(repo.changelog(), null)).history().map(History::repository))
        .hasValue(WIDGET);
  }

  @Test
  void aCountThatStartsAgainDisownsTheEarlierOne() throws Exception {
    List.of(500, 501, 502, 3).forEach(n -> repo.commit("Change (#" + n + ")"));
    assertThat(history().pullRequest(pr(500))).as("one old number merged late").isPresent();
    List.of(4, 6).forEach(n -> repo.commit("Change (#" + n + ")"));
    assertThat(numbers(history().recentlyMerged())).containsExactly(6, 4, 3);
  }

  @Test
  void aRepositoryMayHaveNoCommitsOrRemotes() throws Exception {
    TestRepository bare = TestRepository.empty(folder.resolve("new"));
    assertThat(historyOf(bare.changelog(), "1.0").recentlyMerged()).isEmpty();
    bare.commit("One (#1)");
    assertThat(historyOf(bare.changelog(), "1.0").pullRequest(pr(1))).isPresent();
  }

  @Test
  void aBrokenRepositoryIsOneFailure() throws Exception {
    repo.write(".git/config", "[broken");
    var result = loader.load(request(repo.changelog(), WIDGET), PATIENCE);
    assertThat(result.facts()).isSameAs(Facts.NONE);
    assertThat(result.failures()).singleElement().asString().startsWith("git remote failed in ");
  }

  @Test
  void doesNotApplyOutsideAWorkTreeOrWhenTurnedOff() {
    GitSource source = new GitSource(GitSource.Purpose.EDITING);
    var off = new FactRequest.Options(false, null, null);
    assertThat(source.appliesTo(request(repo.changelog(), WIDGET))).isTrue();
    assertThat(source.appliesTo(request(folder.resolve("CHANGELOG.md"), WIDGET))).isFalse();
    assertThat(
            source.appliesTo(
                new FactRequest(
                    repo.changelog(), OwnRepository.UNKNOWN, List.of(), List.of(), off)))
        .isFalse();
  }
}
