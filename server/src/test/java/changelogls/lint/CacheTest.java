package changelogls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.Facts;
import changelogls.model.Changelog;
import changelogls.workspace.project.Project;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CacheTest {
  private final Cache cache = new Cache();

  @Test
  void keepsAValueWhileItsInputIsEqual() {
    assertThat(cache.get("sum", List.of(1, 2), () -> "first")).isEqualTo("first");
    assertThat(cache.get("sum", List.of(1, 2), () -> "second")).isEqualTo("first");
    assertThat(cache.get("sum", List.of(1, 3), () -> "third")).isEqualTo("third");
  }

  @Test
  void forgetsEveryKeyWhenTheInputChanges() {
    cache.get("names", "old facts", 1, () -> "one");
    cache.get("names", "old facts", 2, () -> "two");
    assertThat(cache.get("names", "old facts", 1, () -> "again")).isEqualTo("one");
    assertThat(cache.get("names", "new facts", 1, () -> "again")).isEqualTo("again");
  }

  @Test
  void belongsToOneDocumentAndOutlivesAChangeOfItsFacts() {
    Changelog changelog = Changelog.parse("- Fixed a leak.");
    Report first = Project.DEFAULTS.check(changelog);
    Project informed = Project.DEFAULTS.with(Facts.ofGitHub(Map.of(), Set.of()));
    assertThat(first.updated(changelog, informed.contextFor(changelog)).context().cache())
        .isSameAs(first.context().cache())
        .isNotSameAs(Project.DEFAULTS.check(changelog).context().cache());
  }
}
