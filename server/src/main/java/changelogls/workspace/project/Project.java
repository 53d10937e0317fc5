package changelogls.workspace.project;

import changelogls.config.Mistake;
import changelogls.config.Settings;
import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.facts.sigs.Sigs;
import changelogls.lint.Context;
import changelogls.lint.MapReport;
import changelogls.lint.Report;
import changelogls.lint.rules.Rules;
import changelogls.maps.MapFile;
import changelogls.model.Changelog;
import changelogls.model.Definitions;
import java.nio.file.Path;
import java.util.List;

/**
 * What holds for a changelog because of where it lies.
 *
 * @param inDraft whether the file is a Kubernetes release-notes draft, or one of its maps
 * @param problems mistakes in the files that these come from
 */
public record Project(
    Settings settings, Sigs sigs, Facts facts, boolean inDraft, List<Problem> problems) {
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

  /** Before any facts are known. */
  public Project(Settings settings, Sigs sigs, List<Problem> problems) {
    this(settings, sigs, Facts.NONE, false, problems);
  }

  public Project with(Facts newFacts) {
    return new Project(settings, sigs, newFacts, inDraft, problems);
  }

  /** For the changelog with this file name, since a draft has other defaults. */
  public Project forFile(String fileName) {
    return Draft.isDraftName(fileName) ? new Project(settings, sigs, facts, true, problems) : this;
  }

  public Context contextFor(Changelog changelog) {
    return new Context(settings, sigs, facts, changelog.definitions(), inDraft);
  }

  public Report check(Changelog changelog) {
    return Report.of(changelog, Rules.ALL, contextFor(changelog));
  }

  public MapReport checkMap(String fileName, String text) {
    Context context = new Context(settings, sigs, facts, Definitions.NONE, true);
    return new MapReport(MapFile.parse(fileName, text), Rules.ALL, context);
  }

  /** Whether both come from the same settings and SIG files. */
  @SuppressWarnings("ReferenceEquality")
  public boolean sameAs(Project other) {
    return settings == other.settings
        && sigs == other.sigs
        && problems.size() == other.problems.size();
  }
}
