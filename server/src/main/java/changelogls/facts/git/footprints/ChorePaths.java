package changelogls.facts.git.footprints;

import changelogls.facts.Chore;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the files that a product is made from apart from its documents, tests and tools. */
final class ChorePaths {
  private record Area(Chore chore, Pattern paths) {
    Area(Chore chore, String folders, String files) {
      this(chore, Pattern.compile("/(?:" + folders + ")/|/(?:" + files + ")$"));
    }
  }

  /** The first that matches counts, so a test's README belongs to the tests. */
  private static final List<Area> AREAS =
      List.of(
          new Area(
              Chore.TESTS,
              "tests?|specs?|testdata|testthat|__tests__|__snapshots__|(?:__)?fixtures(?:__)?|e2e"
                  + "|benches|benchmarks?|fuzz",
              "[^/]*[._-](?:tests?|spec)\\.\\w+|test_[^/]*|conftest\\.py"),
          new Area(
              Chore.DEPENDENCIES,
              "vendor",
              "[^/]*[.-]lock(?:\\.json|\\.yaml|b)?|go\\.(?:mod|sum)|[^/]*requirements[^/]*\\.txt"
                  + "|gemfile"),
          new Area(
              Chore.TOOLING,
              "\\.[^/]+|ci|hack",
              "\\.[^/]+|makefile[^/]*|rakefile|justfile|jenkinsfile|dangerfile|tox\\.ini"
                  + "|noxfile\\.py|(?:code)?owners[^/]*|(?:codecov|appveyor)\\.yml|renovate\\.json5?"
                  + "|(?:deny|clippy|rustfmt)\\.toml|(?:eslint|jest|vitest|prettier)\\.config\\.\\w+"),
          new Area(
              Chore.DOCS,
              "docs?|documentation|examples?|website|vignettes|man",
              "[^/]*\\.(?:mdx?|markdown|rst|adoc|rmd)|licen[sc]e(?:[-.]txt|-\\w+)?|authors|notice"
                  + "|_pkgdown\\.yml|mkdocs\\.yml"));

  private ChorePaths() {}

  /** The chore that most of the paths belong to. Null if any of them is part of the product. */
  static @Nullable Chore of(List<String> paths) {
    Map<Chore, Integer> counts = new EnumMap<>(Chore.class);
    for (String path : paths) {
      String lower = "/" + path.toLowerCase(Locale.ROOT);
      Area area =
          AREAS.stream().filter(one -> one.paths.matcher(lower).find()).findFirst().orElse(null);
      if (area == null) {
        return null;
      }
      counts.merge(area.chore, 1, Integer::sum);
    }
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(null);
  }
}
