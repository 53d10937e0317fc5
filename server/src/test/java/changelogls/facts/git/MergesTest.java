package changelogls.facts.git;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.Author;
import changelogls.facts.Author.Certainty;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.loading.FactsWatch;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class MergesTest extends GitFixture {
  private Author author(int number) throws InterruptedException {
    return history().pullRequest(pr(number)).orElseThrow().author();
  }

  @Test
  void readsSquashesAndMerges() throws Exception {
    repo.commit("Fix the café's menu (#1)");
    repo.merge(2, "grace/topic", "Add a lid", () -> repo.commit("wip"));
    repo.commit("Mention (#3) in passing");
    Facts facts = load(request(repo.changelog(), WIDGET));

    assertThat(facts.pullRequest(pr(1)).map(PullRequest::title)).hasValue("Fix the café's menu");
    PullRequest merged = facts.pullRequest(PrId.own(2)).orElseThrow();
    assertThat(merged.title()).isEqualTo("Add a lid");
    assertThat(merged.state()).isEqualTo(PullRequest.State.MERGED);
    assertThat(merged.mergedAt())
        .isEqualTo(
            Instant.ofEpochSecond(Long.parseLong(repo.git("log", "-1", "--format=%ct", "HEAD~"))));
    assertThat(facts.existence(pr(3))).isEqualTo(Facts.Existence.UNKNOWN);
    assertThat(facts.pullRequest(new PrId("github.com/acme/other", 1))).isEmpty();
  }

  @Test
  void saysHowSureItIsOfAnAuthor() throws Exception {
    String grace = "Grace <12+Grace@users.noreply.github.com>";
    String bot = "dependabot[bot] <49+dependabot[bot]@users.noreply.github.com>";
    repo.commit("By name (#1)");
    repo.commitBy(grace, "By noreply (#2)");
    repo.merge(3, "some-org/topic", "From a fork", () -> repo.commit("wip"));
    repo.merge(4, "grace/topic", "From her fork", () -> repo.commitBy(grace, "wip"));
    repo.merge(5, "Acme/topic", "From a branch", () -> repo.commit("wip"));
    repo.merge(6, "acme/dependabot/npm", "Bump", () -> repo.commitBy(bot, "Bump"));

    assertThat(author(1)).isEqualTo(new Author(null, Certainty.NONE, "Ada Lovelace", false));
    assertThat(author(2)).isEqualTo(new Author("Grace", Certainty.LIKELY, "Grace", false));
    assertThat(author(3)).isEqualTo(new Author("some-org", Certainty.GUESS, "Ada Lovelace", false));
    assertThat(author(4)).isEqualTo(author(2));
    assertThat(author(5)).isEqualTo(author(1));
    assertThat(author(6))
        .isEqualTo(new Author("dependabot", Certainty.LIKELY, "dependabot[bot]", true));
  }

  @Test
  void recognisesCherryPicks() throws Exception {
    repo.commit("Fix a leak (#1)");
    repo.commit("Fix a leak (#1) (#2)");
    repo.merge(3, "ada/automated-cherry-pick-of-#1", "Fix a leak", () -> repo.commit("wip"));

    assertThat(history().recentlyMerged().stream().map(PullRequest::cherryPick))
        .containsExactly(true, true, false);
  }

  @Test
  void readsOtherForges() throws Exception {
    String messages =
        """
        Auto merge of #1 - ada:topic, r=grace

        Change 1
        ---
        Merge pull request 'Change 2' (#2) from ada/topic into main
        ---
        Merge pull request 'Change 3' (!3) from topic into main
        ---
        Change 4 (!4)
        ---
        Merge branch 'topic' into 'main'

        Change 5

        See merge request https://code.example/acme/widget/-/merge_requests/5

        Merged-by: Grace <grace@example.org>
        ---
        Merged in topic (pull request #6)

        Change 6

        Approved-by: Grace
        ---
        Pull request #7: Change 7

        Merge in ACME/widget from topic to main
        ---
        Merged PR 8: Change 8
        ---
        Merge pull request #9 in ACME/widget from topic to main

        * commit 'abcdef1':
          Change 9
        """;
    List.of(messages.split("---\n")).forEach(repo::commit);
    List<PullRequest> merged = history().recentlyMerged();
    assertThat(numbers(merged)).containsExactly(9, 8, 7, 6, 5, 4, 3, 2, 1);
    assertThat(merged).allSatisfy(pr -> assertThat(pr.title()).isEqualTo("Change " + pr.number()));
  }

  @Test
  void onGitLabOnlyMergeRequestsCount() throws Exception {
    repo.git("remote", "set-url", "origin", "https://gitlab.example.org/a/b/c.git");
    repo.commit(
        """
        Merge branch 'x' into 'main'

        Add a lid

        See merge request a/b/c!7""");
    repo.commit(
        """
        Merge branch 'y' into 'main'

        Private

        See merge request a/security/c!8""");
    repo.commit("Close an issue (#9)");
    History history = load(request(repo.changelog(), null)).history().orElseThrow();

    assertThat(history.repository()).isEqualTo("gitlab.example.org/a/b/c");
    assertThat(numbers(history.recentlyMerged())).containsExactly(7);
    assertThat(history.recentlyMerged().get(0).title()).isEqualTo("Add a lid");
  }

  @Test
  void survivesOddMessages() throws Exception {
    repo.git("commit", "--allow-empty", "--allow-empty-message", "-m", "");
    repo.commit("Too big (#99999999999)");
    repo.commit("Zero (#0)");
    repo.commit("Long (#4)\n\n" + "commit abcdef1 \"(#".repeat(5000));
    repo.git("tag", "v0.1", "HEAD^{tree}");
    assertThat(numbers(history("0.1").mergedSinceLastTag())).containsExactly(4);
  }

  @Test
  void followsNewCommitsAndForgetsAbandonedOnes() throws Exception {
    repo.commit("One (#1)");
    try (FactsWatch watch = loader.watch(facts -> {})) {
      watch.update(request(repo.changelog(), WIDGET));
      Facts first = watch.await(PATIENCE).facts();
      watch.update(request(repo.changelog(), WIDGET, "9.9.9"));
      assertThat(watch.await(PATIENCE).facts()).isSameAs(first);

      repo.commit("Two (#2)");
      watch.refresh();
      assertThat(watch.await(PATIENCE).facts().pullRequest(pr(2))).isPresent();
      assertThat(first.pullRequest(pr(2))).isEmpty();

      repo.git("commit", "--amend", "-m", "Three (#3)");
      repo.git("reflog", "expire", "--expire=now", "--all");
      repo.git("prune");
      watch.refresh();
      Facts amended = watch.await(PATIENCE).facts();
      assertThat(amended.pullRequest(pr(2))).isEmpty();
      assertThat(numbers(amended.history().orElseThrow().recentlyMerged())).containsExactly(3, 1);
    }
  }

  @Test
  void changelogsOfOneRepositoryShareItsHistory() throws Exception {
    repo.commit("One (#1)");
    String first = history().pullRequest(pr(1)).orElseThrow().title();
    History other = historyOf(repo.root().resolve("docs/NEWS.md"));
    assertThat(other.pullRequest(pr(1)).orElseThrow().title()).isSameAs(first);
  }
}
