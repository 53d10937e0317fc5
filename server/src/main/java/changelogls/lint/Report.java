package changelogls.lint;

import changelogls.model.Changelog;
import changelogls.model.Conflict;
import changelogls.model.Release;
import changelogls.model.ReleaseGuide;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The findings for one state of a changelog, and what is needed to find the next ones cheaply. */
public final class Report extends CheckedFile {
  /** With more edits than this, one full parse is cheaper than following each. */
  private static final int MAX_INCREMENTAL_EDITS = 16;

  private final Changelog changelog;
  private final List<ReleaseReport> releases;
  private final List<Finding> outlineFindings;
  private final List<Conflict> conflicts;
  private final boolean checksGuides;
  private final @Nullable String misunderstood;

  private Report(
      Changelog changelog,
      List<Rule> rules,
      RuleRunner runner,
      boolean checksGuides,
      @Nullable Report earlier) {
    super(rules, runner);
    this.checksGuides = checksGuides;
    this.changelog = changelog;
    this.releases = checkReleases(earlier);
    this.conflicts = changelog.conflicts();
    this.outlineFindings = hasWholeOutline(changelog) ? checkOutline(earlier) : List.of();
    boolean isChecked = checksGuides || ReleaseGuide.of(changelog) == null;
    List<Suppressions.Directive> directives = isChecked ? gatherFindings() : List.of();
    this.misunderstood = Suppressions.obstacleToFixes(directives, rules, changelog.text());
  }

  /** Returns the directives that it has applied. */
  private List<Suppressions.Directive> gatherFindings() {
    List<Suppressions.Directive> directives = new ArrayList<>();
    for (int i = 0; i < releases.size(); i++) {
      ReleaseReport release = releases.get(i);
      for (int f = 0; f < release.findings.size(); f++) {
        findings.add(release.findings.get(f).shift(changelog.start(i)));
      }
      for (int d = 0; d < release.directives.size(); d++) {
        directives.add(release.directives.get(d).shift(changelog.start(i)));
      }
    }
    findings.addAll(outlineFindings);
    findings.addAll(runner.checkFile(changelog));
    TooManyFindings.throwIfOverLimit(findings.size());
    if (!directives.isEmpty()) {
      findings.removeIf(Suppressions.in(changelog, directives)::hides);
    }
    if (!conflicts.isEmpty()) {
      dropPiledOnConflicts();
    }
    findings.sort(Report::inTextOrder);
    return directives;
  }

  /** A {@link ReleaseGuide} gets no findings, and so no fixes. */
  public static Report of(Changelog changelog, List<Rule> rules, Context context) {
    return new Report(changelog, rules, new RuleRunner(rules, context), false, null);
  }

  /** The report for a file that the user asked for by name, even if it is a release guide. */
  public Report evenIfAGuide() {
    return ReleaseGuide.of(changelog) == null
        ? this
        : new Report(changelog, rules, runner, true, this);
  }

  /** The report after edits. It equals a fresh one, but checks only what they can have affected. */
  public Report updated(Changelog edited, Context context) {
    return context.sameAs(runner.context)
        ? new Report(edited, rules, runner, checksGuides, this)
        : new Report(
            edited,
            rules,
            new RuleRunner(rules, context.with(runner.context.cache())),
            checksGuides,
            null);
  }

  @Override
  public Report after(List<Edit> edits) {
    Changelog edited = changelog;
    if (edits.size() > MAX_INCREMENTAL_EDITS) {
      edited = Changelog.parse(Edits.apply(text().toString(), edits));
    } else {
      for (int i = edits.size() - 1; i >= 0; i--) {
        edited = edited.edited(edits.get(i));
      }
    }
    return updated(edited, runner.context.with(edited.definitions()));
  }

  @Override
  public List<Edit> editsOf(Fix fix, Finding finding) {
    return fix.edits(changelog, finding);
  }

  @Override
  public Text text() {
    return changelog.text();
  }

  public Changelog changelog() {
    return changelog;
  }

  @Override
  @Nullable String obstacleInText() {
    return conflicts.isEmpty() ? misunderstood : "it has conflict markers";
  }

  private List<ReleaseReport> checkReleases(@Nullable Report earlier) {
    List<Release> old = earlier == null ? List.of() : earlier.changelog.releases();
    List<ReleaseReport> reports =
        earlier == null ? new ArrayList<>() : new ArrayList<>(earlier.releases);
    Unchanged unchanged = Unchanged.between(old, changelog.releases());
    List<ReleaseReport> outdated = unchanged.middleOf(reports);
    IdentityHashMap<Release, ReleaseReport> known = new IdentityHashMap<>(outdated.size());
    for (ReleaseReport report : outdated) {
      known.put(report.release, report);
    }
    List<ReleaseReport> renewed = new ArrayList<>();
    int count = 0;
    for (Release release : unchanged.middleOf(changelog.releases())) {
      ReleaseReport kept = known.get(release);
      ReleaseReport closest =
          outdated.isEmpty() ? null : outdated.get(Math.min(renewed.size(), outdated.size() - 1));
      ReleaseReport report = kept != null ? kept : new ReleaseReport(release, runner, closest);
      renewed.add(report);
      count += report.findings.size();
      TooManyFindings.throwIfOverLimit(count);
    }
    outdated.clear();
    outdated.addAll(renewed);
    return reports;
  }

  /** A conflict doubles headings and an open fence hides them. Only that cause is reported. */
  private static boolean hasWholeOutline(Changelog changelog) {
    return changelog.conflicts().isEmpty() && !changelog.endsInOpenFence();
  }

  private List<Finding> checkOutline(@Nullable Report earlier) {
    List<Finding> carried =
        earlier == null || !hasWholeOutline(earlier.changelog)
            ? null
            : OutlineShift.carry(earlier.outlineFindings, earlier.changelog, changelog);
    return carried != null ? carried : runner.checkOutline(changelog);
  }

  /** The two sides of a conflict repeat and contradict each other; only the conflict is a fault. */
  private void dropPiledOnConflicts() {
    SpanSet spans = new SpanSet();
    conflicts.forEach(conflict -> spans.add(conflict.span()));
    findings.removeIf(
        finding ->
            !finding.rule().equals(Conflict.RULE)
                && (spans.overlaps(finding.span())
                    || finding.related().stream().anyMatch(place -> spans.overlaps(place.span()))));
  }

  static int inTextOrder(Finding a, Finding b) {
    Span first = a.span();
    Span second = b.span();
    return first.start() != second.start()
        ? Integer.compare(first.start(), second.start())
        : a.rule().compareTo(b.rule());
  }
}
