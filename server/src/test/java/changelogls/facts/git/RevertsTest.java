package changelogls.facts.git;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.History;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevertsTest extends GitFixture {
  private boolean reverted(int number) throws InterruptedException {
    return history().revertedAtHead(pr(number)).isPresent();
  }

  @Test
  void aRevertCountsFromItsOwnReleaseUntilItIsUndone() throws Exception {
    String fix = repo.commit("Fix a leak (#1)");
    repo.tag("v1.0");
    String revert = repo.revert(fix);
    repo.tag("v1.1");
    String again = repo.revert(revert);
    repo.tag("v1.2");
    repo.revert(again);
    History history = history("1.2", "1.1", "1.0");

    assertThat(history.revertedAt(pr(1), id("1.0"))).isEmpty();
    assertThat(revert).startsWith(history.revertedAt(pr(1), id("1.1")).orElseThrow().commit());
    assertThat(history.revertedAt(pr(1), id("1.2"))).isEmpty();
    assertThat(history.revertedAtHead(pr(1))).isPresent();
    assertThat(history.revertedAt(pr(1), id("7.0"))).isEmpty();
  }

  @Test
  void followsRevertingPullRequests() throws Exception {
    String first = repo.merge(1, "ada/lid", "Add a lid", () -> repo.commit("wip"));
    String second =
        repo.merge(2, "acme/revert-1-lid", "Revert \"Add a lid\"", () -> repo.revert(first));
    assertThat(history().revertedAtHead(pr(1)).orElseThrow().pullRequest()).hasValue(2);
    assertThat(reverted(2)).isFalse();

    repo.merge(
        3,
        "acme/revert-2-revert-1-lid",
        "Revert \"Revert \"Add a lid\"\"",
        () -> repo.revert(second));
    assertThat(reverted(1)).isFalse();
    assertThat(reverted(2)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        Revert "Fix a leak (#1)" (#2)

        This reverts commit 0123456789abcdef.""",
        """
        Revert "Fix a leak" (#2)

        Reverts acme/widget#1""",
        """
        revert: the leak fix

        This reverts commit SHORT.""",
        """
        chore(core): revert the leak fix (#1)

        This reverts commit SHORT.""",
        "Revert #1 (#2)"
      })
  void isReverted(String message) throws Exception {
    String fix = repo.commit("Fix a leak (#1)");
    repo.commit(message.replace("SHORT", fix.substring(0, 9)));
    assertThat(reverted(1)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        Partially revert the leak fix

        This reverts commit HASH.""",
        """
        Revert part of #1

        This reverts commit HASH.""",
        """
        Revert "Fix a leak (#1)"

        This partially reverts commit HASH.""",
        """
        Tidy up (#2)

        * Revert "Fix a leak (#1)"

        This reverts commit HASH.""",
        """
        Revert an upstream change (#2)

        Reverts other/library#1""",
        "Revert the colour chosen in #1 (#2)"
      })
  void isNotReverted(String message) throws Exception {
    String fix = repo.commit("Fix a leak (#1)");
    repo.commit(message.replace("HASH", fix));
    assertThat(reverted(1)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Fix a leak (#1)",
        "Fix a leak (#3)",
        "Reland \"Fix a leak\" (#3)",
        "Reapply \"Fix a leak (#1)\"",
        "Revert \"Revert \"Fix a leak (#1)\"\" (#3)",
        """
        Plug it properly (#3)

        Re-lands #1 with a test.""",
        "Plug it\n\n(cherry picked from commit HASH)"
      })
  void isReapplied(String message) throws Exception {
    String fix = repo.commit("Fix a leak (#1)");
    repo.revert(fix);
    repo.commit("Follow up on #1 in the docs (#2)");
    assertThat(reverted(1)).isTrue();
    repo.commit(message.replace("HASH", fix));
    assertThat(reverted(1)).isFalse();
  }

  @Test
  void undoingACommitOfABranchCountsOnlyIfItWasTheOnlyOne() throws Exception {
    repo.merge(1, "ada/a", "Single", () -> repo.commit("only"));
    repo.merge(
        2,
        "ada/b",
        "Double",
        () -> {
          repo.commit("first");
          repo.commit("second");
        });
    repo.revert("pr-1");
    repo.revert("pr-2");
    assertThat(reverted(1)).isTrue();
    assertThat(reverted(2)).isFalse();
  }

  @Test
  void aNumberOnSeveralChangesIsNotRevertedWithOneOfThem() throws Exception {
    repo.commit("Parse lids (#1)");
    repo.revert(repo.commit("Print lids (#1)"));
    assertThat(reverted(1)).isFalse();
  }

  @Test
  void revertingAFollowUpLeavesThePullRequestThatItMentions() throws Exception {
    repo.commit("Paint it red (#1)");
    repo.revert(repo.commit("Restore the border lost in #1 (#2)"));
    assertThat(reverted(1)).isFalse();
    assertThat(reverted(2)).isTrue();
  }

  @Test
  void revertingABackportRevertsTheOriginalOnThatBranchOnly() throws Exception {
    repo.git("branch", "maintenance");
    repo.commit("Fix a leak (#1)");
    assertThat(reverted(1)).isFalse();
    repo.git("checkout", "maintenance");
    repo.revert(repo.commit("Fix a leak (#1) (#2)"));
    repo.tag("v1.0.1");
    repo.git("checkout", "main");
    assertThat(history("1.0.1").revertedAt(pr(1), id("1.0.1"))).isPresent();
    assertThat(reverted(1)).isFalse();
  }

  @Test
  void aRevertOnAMaintenanceBranchStaysThere() throws Exception {
    String fix = repo.commit("Fix a leak (#1)");
    repo.git("checkout", "-b", "maintenance");
    repo.revert(fix);
    repo.tag("v1.0.1");
    repo.git("checkout", "main");
    repo.commit("Other (#2)");
    repo.tag("v1.1.0");
    History history = history("1.1.0", "1.0.1");

    assertThat(history.revertedAt(pr(1), id("1.0.1"))).isPresent();
    assertThat(history.revertedAt(pr(1), id("1.1.0"))).isEmpty();
    assertThat(history.revertedAtHead(pr(1))).isEmpty();
  }

  @Test
  void whatCancelsOutIsNotListedAsUnreleased() throws Exception {
    repo.commit("Released (#1)");
    repo.tag("v1.0");
    repo.commit("Mistake (#2)");
    repo.commit("Revert \"Mistake (#2)\" (#3)");
    repo.commit("Revert \"Released (#1)\" (#4)");
    repo.commit("Kept (#5)");
    assertThat(numbers(history("1.0").mergedSinceLastTag())).containsExactly(5, 4);
  }
}
