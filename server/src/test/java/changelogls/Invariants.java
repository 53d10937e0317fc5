package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.lint.Finding;
import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.lint.RuleCheck;
import changelogls.lint.rules.Rules;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.release.PlacedRelease;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.workspace.Project;
import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What must hold for any text at all. The property tests and the fuzzer both check these. */
public final class Invariants {
  /** The defaults, and the rules that are off by default too. */
  public static final Project ALL_RULES = allRules();

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  /** Spellings that a safe fix puts right, and the words that join a SIG list. */
  private static final Set<String> REPLACEABLE = Set.of("pulls", "and", "sig");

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
    assertThat(result.report().changelog().text().toString()).isEqualTo(after);
    Changelog fixed = Changelog.parse(after);
    assertThat(FixAll.inFile(ALL_RULES.check(fixed)).edits()).as("a second run").isEmpty();

    String letters =
        String.join("", words(after)) + after.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    assertThat(words(before))
        .allMatch(word -> REPLACEABLE.contains(word) || letters.contains(word), "is kept");
    assertThat(outline(fixed)).isEqualTo(outline(report.changelog()));
    assertThat(sayings(fixed)).containsAll(sayings(report.changelog()));
  }

  private static Set<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(word -> word.group())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static List<String> outline(Changelog changelog) {
    return changelog.releases().stream()
        .flatMap(release -> release.sections().stream())
        .map(section -> section.level() + " " + section.entries().isEmpty())
        .toList();
  }

  /** Each entry's first word, with the release and section that it stands in. */
  private static Set<String> sayings(Changelog changelog) {
    Set<String> sayings = new HashSet<>();
    for (Release release : changelog.releases()) {
      for (Entry entry : release.entries()) {
        String place =
            changelog.indexOf(release) + " " + release.sections().indexOf(entry.section());
        sayings.add(place + " " + words(entry.head().normalized()).stream().findFirst().orElse(""));
      }
    }
    return sayings;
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
