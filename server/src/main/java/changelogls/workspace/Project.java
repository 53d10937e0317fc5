package changelogls.workspace;

import changelogls.config.Mistake;
import changelogls.config.Settings;
import changelogls.facts.sigs.Sigs;
import changelogls.lint.Context;
import changelogls.lint.Report;
import changelogls.lint.rules.Rules;
import changelogls.model.Changelog;
import java.nio.file.Path;
import java.util.List;

/**
 * What holds for a changelog because of where it lies.
 *
 * @param problems mistakes in the files that these come from
 */
public record Project(Settings settings, Sigs sigs, List<Problem> problems) {
  public static final Project DEFAULTS = new Project(Settings.DEFAULTS, Sigs.BUILT_IN, List.of());

  /** A mistake in a {@code .changelog-ls.json} or a {@code sigs.yaml}. */
  public record Problem(Path file, Mistake mistake) {
    public String describe() {
      return file
          + ":"
          + (mistake.line() + 1)
          + ":"
          + (mistake.column() + 1)
          + ": "
          + mistake.message();
    }
  }

  public Context contextFor(Changelog changelog) {
    return new Context(settings, sigs, changelog.definitions());
  }

  public Report check(Changelog changelog) {
    return Report.of(changelog, Rules.ALL, contextFor(changelog));
  }

  @SuppressWarnings("ReferenceEquality")
  boolean sameAs(Project other) {
    return settings == other.settings
        && sigs == other.sigs
        && problems.size() == other.problems.size();
  }
}
