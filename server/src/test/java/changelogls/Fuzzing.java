package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.lint.Report;
import changelogls.lint.RuleFailures;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Span;
import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.google.gson.Gson;

/** Jazzer's target; docs/architecture.md says how to run it. It checks the {@link Invariants}. */
public final class Fuzzing {
  private static final RuleFailures FAILURES = new RuleFailures();

  private Fuzzing() {}

  /**
   * The fuzzer picks sample lines and edits and writes text of its own, so it starts deep inside.
   */
  public static void fuzzerTestOneInput(FuzzedDataProvider data) {
    StringBuilder document = new StringBuilder();
    for (int parts = data.consumeInt(0, 24); parts > 0; parts--) {
      document.append(part(data));
    }
    Report report = Invariants.ALL_RULES.check(Changelog.parse(document.toString()));
    while (data.remainingBytes() > 0) {
      String text = report.changelog().text().toString();
      int start = data.consumeInt(0, text.length());
      Edit edit =
          new Edit(
              new Span(start, Math.min(text.length(), start + data.consumeInt(0, 40))), part(data));
      try {
        report = Invariants.incrementalEqualsFresh(report, edit);
        Invariants.rangesLieInTheText(report);
        Invariants.safeFixesLoseNothingAndSettle(report);
        assertThat(FAILURES.logged).isEmpty();
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError(edit + " of " + new Gson().toJson(text), e);
      }
    }
  }

  private static String part(FuzzedDataProvider data) {
    return switch (data.consumeInt(0, 3)) {
      case 0 -> data.consumeString(data.consumeInt(0, 12));
      case 1 -> data.pickValue(RandomChangelogs.SCRAPS);
      default -> RandomChangelogs.expand(data.pickValue(RandomChangelogs.LINES)) + "\n";
    };
  }
}
