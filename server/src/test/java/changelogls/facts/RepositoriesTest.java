package changelogls.facts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepositoriesTest {
  @ParameterizedTest
  @CsvSource({
    "https://www.GitHub.com/Acme/Widget/, github.com/acme/widget",
    "https://user:secret@github.com/acme/widget.git, github.com/acme/widget",
    "git@github.com:acme/widget.js.git, github.com/acme/widget.js",
    "ssh://git@ssh.github.com:443/acme/widget.git, github.com/acme/widget",
    "https://gitlab.example.org/a/b/c, gitlab.example.org/a/b/c",
    "https://github.com/acme,",
    "/srv/git/widget.git,",
    "file:///srv/git/widget.git,",
    "C:/git/widget,"
  })
  void namesTheRepositoryOfAnAddress(String url, String expected) {
    assertThat(Repositories.fromUrl(url).orElse(null)).isEqualTo(expected);
  }
}
