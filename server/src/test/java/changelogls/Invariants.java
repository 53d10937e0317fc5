package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.lint.Finding;
import changelogls.lint.Fix;
import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.lint.RuleCheck;
import changelogls.lint.rules.Rules;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.PlacedRelease;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.workspace.project.Project;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** What must hold for any text at all. The property tests and the fuzzer both check these. */
public final class Invariants {
  /** The defaults, and the rules that are off by default too. */
  public static final Project ALL_RULES = allRules();

  private Invariants() {}

  /** Returns the report after the edit, which equals that of a fresh parse. */
  public static Report incrementalEqualsFresh(Report before, Edit edit) {
    return incrementalEqualsFresh(before, edit, ALL_RULES);
  }

  public static Report incrementalEqualsFresh(Report before, Edit edit, Project fresh) {
    String text = Edits.apply(before.changelog().text().toString(), List.of(edit));
    Changelog edited = before.changelog().edited(edit);
    Report updated =
        before.updated(edited, ALL_RULES.with(before.context().facts()).contextFor(edited));
    assertThat(edited.text().toString()).isEqualTo(text);
    assertThat(describe(updated)).isEqualTo(describe(fresh.check(Changelog.parse(text))));
    return updated;
  }

  /** Also applies every fix, which fails if its edits overlap or leave the text. */
  public static void rangesLieInTheText(Report report) {
    String text = report.changelog().text().toString();
    for (Finding finding : report.findings()) {
      assertThat(finding.span().start()).isBetween(0, finding.span().end());
      assertThat(finding.span().end()).isLessThanOrEqualTo(text.length());
      finding.related().forEach(place -> assertThat(place.span().of(text)).isNotEmpty());
      finding.fixes().forEach(fix -> Edits.apply(text, fix.edits(report.changelog(), finding)));
    }
  }

  public static void safeFixesLoseNothingAndSettle(Report report) {
    String before = report.changelog().text().toString();
    FixAll.Fixed result = FixAll.inFile(report);
    String after = Edits.apply(before, result.edits());
    assertThat(result.report().text().toString()).isEqualTo(after);
    Changelog fixed = Changelog.parse(after);
    assertThat(FixAll.inFile(ALL_RULES.check(fixed)).edits()).as("a second run").isEmpty();

    assertThat(outline(fixed)).isEqualTo(outline(report.changelog()));
    assertThat(after).as("all fixes at once").isEqualTo(replayed(report, result.fixed()));
  }

  /** Goes through the rounds again, and checks each fix alone and each round as a whole. */
  private static String replayed(Report original, List<Finding> fixed) {
    Deque<Finding> due = new ArrayDeque<>(fixed);
    Report report = original;
    while (!due.isEmpty()) {
      String text = report.changelog().text().toString();
      List<Edit> round = new ArrayList<>();
      for (Finding finding : report.findings()) {
        Fix fix = FixAll.automaticFix(finding);
        if (fix != null && isSame(finding, due.peek())) {
          List<Edit> edits = fix.edits(report.changelog(), finding);
          if (round.stream().noneMatch(edit -> edit.span().overlaps(edits.get(0).span()))) {
            LosesNothing.byOneFix(due.remove().rule(), text, edits);
            round.addAll(edits);
          }
        }
      }
      assertThat(round).as("the fix of %s", due.peek()).isNotEmpty();
      LosesNothing.changesOnlyItsTargets(text, round);
      report = ALL_RULES.check(Changelog.parse(Edits.apply(text, round)));
    }
    return report.changelog().text().toString();
  }

  private static boolean isSame(Finding finding, Finding other) {
    return other != null
        && finding.rule().equals(other.rule())
        && finding.span().equals(other.span());
  }

  private static List<String> outline(Changelog changelog) {
    return changelog.releases().stream()
        .flatMap(release -> release.sections().stream())
        .map(section -> section.level() + " " + section.entries().isEmpty())
        .toList();
  }

  private static String describe(Report report) {
    Changelog changelog = report.changelog();
    StringBuilder out = new StringBuilder();
    for (Release release : changelog.releases()) {
      out.append(
              List.of(
                  changelog.spanOf(release),
                  release.name(),
                  release.isPending(),
                  release.packageName(),
                  changelog.timelineOf(release).published().stream()
                      .map(PlacedRelease::origin)
                      .limit(3)
                      .toList(),
                  release.isKubernetesStyle()))
          .append('\n');
      release
          .passages()
          .list()
          .forEach(passage -> out.append(passage.block()).append(passage.mentions()).append('\n'));
      release
          .sections()
          .forEach(section -> out.append(section.title()).append(section.span()).append('\n'));
      release
          .entries()
          .forEach(
              entry ->
                  out.append(entry.span())
                      .append(entry.credit())
                      .append(entry.children().size())
                      .append('\n'));
    }
    for (Finding finding : report.findings()) {
      out.append(
              List.of(
                  finding.rule(),
                  finding.severity(),
                  finding.span(),
                  finding.message(),
                  finding.related()))
          .append('\n');
      finding
          .fixes()
          .forEach(
              fix ->
                  out.append(List.of(fix.title(), fix.safety(), fix.edits(changelog, finding)))
                      .append('\n'));
    }
    return out.toString();
  }

  private static Project allRules() {
    JsonObject rules = new JsonObject();
    Rules.ALL.stream()
        .filter(rule -> rule.about().severity() == Severity.OFF)
        .forEach(rule -> rules.addProperty(rule.about().name(), "hint"));
    return RuleCheck.of("").withSettings("{\"rules\": " + rules + "}").project();
  }
}
