package changelogls.model.reference;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.model.Changelog;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepositoryTest {
  @ParameterizedTest
  @CsvSource({
    "https://www.GitHub.com/Acme/Widget/, github.com/acme/widget",
    "https://user:secret@github.com/acme/widget.git, github.com/acme/widget",
    "git@github.com:acme/widget.js.git, github.com/acme/widget.js",
    "ssh://git@ssh.github.com:443/acme/widget.git, github.com/acme/widget",
    "https://gitlab.example.org/a/b/c, gitlab.example.org/a/b/c",
    "https://github.com/acme,",
    "/srv/git/widget.git,",
    "srv/git/widget.git,",
    "widget,",
    "file:///srv/git/widget.git,",
    "C:/git/widget,"
  })
  void namesTheRepositoryOfARemote(String address, String id) {
    Repository remote = Repository.ofRemote(address);
    assertThat(remote == null ? null : remote.id()).isEqualTo(id);
  }

  @ParameterizedTest
  @CsvSource({
    "ssh://git@code.example:2222/a/b.git, https://code.example:8443/a/b/pull/7, GITHUB",
    "git@code.example:a/b/c.git, https://code.example/a/b/c/-/merge_requests/7, GITLAB",
    "git@code.example:a/b.git, https://code.example/a/b/pulls/7, GITEA",
    "git@bitbucket.org:a/b.git, https://bitbucket.org/a/b/pull-requests/7, BITBUCKET",
    "ssh://git@code.example:7999/a/b.git, https://code.example/projects/A/repos/b/pull-requests/7, BITBUCKET",
    "git@ssh.dev.azure.com:v3/a/b/c, https://dev.azure.com/a/b/_git/c/pullrequest/7, AZURE_DEVOPS"
  })
  void aLinkShowsItsForgeAndMatchesTheRemote(String remote, String url, Forge forge) {
    Repository linked = OwnRepository.of(Changelog.parse("- Fixed. " + url), null).withoutGit();
    assertThat(linked.forge()).isEqualTo(forge);
    assertThat(linked.id()).isEqualTo(Repository.ofRemote(remote).id());
    assertThat(linked.pullUrl("7")).isEqualTo(url);
  }

  @ParameterizedTest
  @CsvSource({
    "https://me:secret@gitlab.example:8443/a/b.git, https://gitlab.example:8443/a/b/-/merge_requests/7",
    "ssh://git@codeberg.org:22/a/b.git, https://codeberg.org/a/b/pulls/7",
    "https://code.example/scm/a/b.git, https://code.example/projects/a/repos/b/pull-requests/7",
    "git@ssh.dev.azure.com:v3/a/b/c, https://dev.azure.com/a/b/_git/c/pullrequest/7"
  })
  void aRemoteLeadsToItsPullRequests(String remote, String url) {
    assertThat(Repository.ofRemote(remote).pullUrl("7")).isEqualTo(url);
  }
}
