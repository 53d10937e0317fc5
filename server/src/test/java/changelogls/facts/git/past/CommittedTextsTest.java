package changelogls.facts.git.past;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.git.GitFixture;
import changelogls.facts.git.command.Git;
import org.junit.jupiter.api.Test;

class CommittedTextsTest extends GitFixture {
  private String commit(String text) {
    repo.write("CHANGELOG.md", text);
    return repo.commit("Edit the changelog");
  }

  @Test
  void theTextAtHeadIsKnownEvenPastTheLimit() {
    String small = commit("small");
    String large = commit("x".repeat(9 << 20));
    String head = commit("newest");
    Git git = Git.containing(repo.changelog()).orElseThrow();
    CommittedTexts texts = new CommittedTexts(git, repo.changelog(), head);
    assertThat(texts.at(large)).isPresent();
    assertThat(texts.at(small)).isEmpty();
    assertThat(texts.at(head)).hasValue("newest");
  }
}
