package changelogls.facts.git;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.git.history.TagSeries;
import changelogls.model.release.ReleaseId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TagsTest extends GitFixture {
  @ParameterizedTest
  @CsvSource({
    "CHANGELOG.md, 1.2.0, v1.2.0 v11.2.0 v1.2.0-rc.1, v1.2.0",
    "CHANGELOG/CHANGELOG-1.2.md, v1.2.0, 1.2.0, 1.2.0",
    "CHANGELOG.md, 1.2.0-RC.1, release-1.2.0-rc.1, release-1.2.0-rc.1",
    "CHANGELOG.md, 1.2.0, log4j-1.2.0, log4j-1.2.0",
    "CHANGELOG.md, v17, v17, v17",
    "CHANGELOG.md, 1.2.0, api@1.2.0 v1.2.0, v1.2.0",
    "CHANGELOG.md, api@1.2.0, api@1.2.0 v1.2.0, api@1.2.0",
    "CHANGELOG.md, 1.2.0, api@1.2.0 cli@1.2.0,",
    "CHANGELOG.md, 1.2.0, api@1.2.0 v1.1.0,",
    "CHANGELOG.md, 1.2.0, 1.2.0 v1.2.0,",
    "packages/api/CHANGELOG.md, 1.2.0, @acme/api@1.2.0 @acme/cli@1.2.0 v1.2.0, @acme/api@1.2.0",
    "sdk/api/CHANGELOG.md, 1.2.0, sdk/api/v1.2.0 api/v1.2.0, sdk/api/v1.2.0",
    "crates/api/CHANGELOG.md, 1.2.0, api-v1.2.0 web-api-v1.2.0, api-v1.2.0",
    "crates/api/CHANGELOG.md, 1.2.0, api-v1.1.0 v1.2.0,",
    "crates/api/CHANGELOG.md, 1.2.0, v1.2.0,",
    "crates/api/CHANGELOG.md, 1.2.0|1.1.0, v1.2.0 v1.1.0, v1.2.0",
    "CHANGELOG.md, api@1.2.0, api@1.1.0 v1.2.0,",
    "CHANGELOG.md, cli@1.2.0, @acme/cli@1.2.0 v1.2.0, @acme/cli@1.2.0",
    "CHANGELOG.md, cli@1.2.0|1.2.0, v1.2.0,",
    "CHANGELOG.md, cli@1.2.0|app@1.2.0|app@1.1.0, v1.2.0 v1.1.0,",
    "CHANGELOG.md, app@1.2.0|app@1.1.0|cli@1.2.0, v1.2.0 v1.1.0, v1.2.0",
    "NEWS.md, pools 1.2.0, v1.2.0, v1.2.0",
    "NEWS.md, pools 1.2.0|pools 1.1.0|pools 0.6, v1.2.0 v1.1.0 pools-0.6, v1.2.0",
    "CHANGELOG.md, Rust 1.98|0.0.212, rust-1.98.0 rust-1.98.1 v0.0.212, rust-1.98.0",
    "CHANGELOG.md, 1.2, v1.2 v1.2.0, v1.2",
    "CHANGELOG.md, 2.0.0, v2,",
    "CHANGELOG.md, 1.0.0-RC1, v1.0.0-rc.1, v1.0.0-rc.1",
    "CHANGELOG.md, [1.45.0/0.67.0], v1.45.0 sdk/v1.45.0 sdk/log/v0.67.0, v1.45.0",
  })
  void findsTheTagOfTheFirstRelease(String path, String headings, String tags, String expected) {
    Map<String, String> hashes =
        Arrays.stream(tags.split(" ")).collect(Collectors.toMap(tag -> tag, tag -> tag));
    List<ReleaseId> all = Arrays.stream(headings.split("\\|")).map(GitFixture::id).toList();
    assertThat(new TagSeries(hashes, path, all).tag(all.get(0)).orElse(null)).isEqualTo(expected);
  }

  @Test
  void knowsWhatCameAfterATagAndTheTextThen() throws Exception {
    repo.write("CHANGELOG.md", "## 1.0\r\n- One (#1)\r\n");
    repo.commit("One (#1)");
    repo.tag("v1.0");
    repo.write("CHANGELOG.md", "## 1.0\n- One (#1)\n- Two (#2)\n");
    repo.commit("Two (#2)");
    repo.git("tag", "1.1");
    Facts facts = load(request(repo.changelog(), WIDGET, "1.2", "1.1", "1.0"));
    History history = facts.history().orElseThrow();

    assertThat(history.containedIn(pr(1), id("1.0"))).isTrue();
    assertThat(history.mergedAfter(pr(1), id("1.0"))).isFalse();
    assertThat(history.containedIn(pr(2), id("1.0"))).isFalse();
    assertThat(history.mergedAfter(pr(2), id("1.0"))).isTrue();
    assertThat(history.mergedAfter(pr(2), id("1.1"))).isFalse();
    assertThat(history.mergedAfter(pr(2), id("1.2"))).isFalse();
    assertThat(history.mergedAfter(pr(3), id("1.0"))).isFalse();
    assertThat(facts.past().textAtTag("v1.0")).hasValue("## 1.0\r\n- One (#1)\r\n");
    assertThat(facts.past().textAtTag("1.1")).as("not needed").isEmpty();
    assertThat(
            load(request(repo.root().resolve("NEWS.md"), WIDGET, "1.0")).past().textAtTag("v1.0"))
        .hasValue("");
  }

  @Test
  void aMaintenanceReleaseIsNotBeforeWhatWasMergedBesideIt() throws Exception {
    repo.git("branch", "maintenance");
    repo.commit("Backported with its number (#1)");
    repo.commit("Backported by hand (#2)");
    repo.git("checkout", "maintenance");
    repo.commit("Backported with its number (#1) (#3)");
    repo.commit("The other fix");
    repo.tag("v1.0.1");
    repo.git("checkout", "main");
    repo.git("merge", "-s", "ours", "-m", "Merge maintenance", "maintenance");
    repo.commit("Later (#4)");
    History history = history("1.0.1");

    assertThat(history.containedIn(pr(1), id("1.0.1"))).isTrue();
    assertThat(history.mergedAfter(pr(1), id("1.0.1"))).isFalse();
    assertThat(history.mergedAfter(pr(2), id("1.0.1"))).isFalse();
    assertThat(history.mergedAfter(pr(4), id("1.0.1"))).isTrue();
  }

  @Test
  void aPullRequestTaggedOnItsBranchIsInTheRelease() throws Exception {
    repo.merge(
        1,
        "acme/release",
        "Release",
        () -> {
          repo.commit("Bump");
          repo.tag("v1.0");
        });
    assertThat(history("1.0").mergedAfter(pr(1), id("1.0"))).isFalse();
  }

  @Test
  void listsWhatNoReleaseHas() throws Exception {
    repo.commit("One (#1)");
    assertThat(numbers(history().mergedSinceLastTag())).containsExactly(1);
    repo.tag("v1.0.0");
    repo.commit("Two (#2)");
    repo.git("checkout", "-b", "release-1.1");
    repo.commit("Bump");
    repo.tag("v1.1.0");
    repo.git("checkout", "main");
    repo.commit("Three (#3)");
    repo.tag("v1.2.0-rc.1");
    repo.merge(4, "ada/topic", "Four", () -> repo.commit("wip"));
    List.of("nightly", "v1", "tools/v3.0.0").forEach(repo::tag);

    assertThat(numbers(history("1.1.0").mergedSinceLastTag())).containsExactly(4, 3);
    assertThat(history("1.1.0").lastTag()).hasValue("v1.0.0");
    assertThat(numbers(history("1.2.0-rc.1").mergedSinceLastTag())).containsExactly(4);
    assertThat(numbers(history().recentlyMerged())).containsExactly(4, 3, 2, 1);
  }
}
