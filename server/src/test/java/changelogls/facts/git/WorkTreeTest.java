package changelogls.facts.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WorkTreeTest extends GitFixture {
  @Test
  void onlyAnEditorAsksAgainAfterGitHasFailed() throws Exception {
    repo.commit("Start");
    Git git = Git.containing(repo.changelog()).orElseThrow();
    WorkTree ofCommand = new WorkTree(git, false);
    WorkTree ofEditor = new WorkTree(git, true);
    Path config = repo.root().resolve(".git/config");
    String sound = Files.readString(config);

    Files.writeString(config, "[broken");
    assertThatThrownBy(ofCommand::refs).isInstanceOf(IOException.class);
    assertThatThrownBy(ofEditor::refs).isInstanceOf(IOException.class);

    Files.writeString(config, sound);
    assertThatThrownBy(ofCommand::refs).hasMessageContaining("config");
    assertThat(ofEditor.refs().head()).isNotNull();
  }
}
