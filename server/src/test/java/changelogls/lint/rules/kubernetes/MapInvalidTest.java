package changelogls.lint.rules.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.lint.Finding;
import changelogls.lint.FixAll;
import changelogls.lint.MapReport;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.workspace.project.Project;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MapInvalidTest {
  private static final String MAP =
      """
      pr: 7
      releasenote:
        text: Fixed a 🎉 leak.
        sigs: [node]
        kinds:
        - bug
        action_required: no
        documentation:
        - {description: Design, url: "https://example.org", type: KEP}
      pr_body: ""
      """;

  private static MapReport check(String source) {
    Project project = Project.DEFAULTS.with(Known.draft(Known.note(7, "Fix a leak", "ada")));
    return project.checkMap("pr-7-map.yaml", source);
  }

  private static List<String> found(String source) {
    return check(source).findings().stream()
        .map(at -> at.rule() + " " + at.severity().label() + " " + at.span().of(source))
        .toList();
  }

  private static String fixed(String source) {
    return Edits.apply(source, check(source).findings().get(0).fixes().get(0).ownEdits());
  }

  @Test
  void aGoodMapHasNoFindings() {
    assertThat(found(MAP)).isEmpty();
    assertThat(found("\uFEFF" + MAP.replace("\n", "\r\n"))).isEmpty();
    assertThat(found("---\n" + MAP + "---\n")).isEmpty();
  }

  @Test
  void locatesBrokenYaml() {
    assertThat(found(MAP.replace("leak.", "leak: twice.")))
        .containsExactly("map-invalid error : twice.");
    assertThat(found(MAP.replace("Fixed", "`Fixed`")))
        .containsExactly("map-invalid error `Fixed` a 🎉 leak.");
    assertThat(found(MAP.replace("Fixed", "'Fixed")))
        .containsExactly("map-invalid error 'Fixed a 🎉 leak.");
    assertThat(found(MAP.replace("leak.", "leak\n  and more.")))
        .containsExactly("map-invalid error and more.");
    assertThat(found(MAP.replace("[node]", "[node"))).containsExactly("map-invalid error [node");
    assertThat(found("[".repeat(5000))).hasSize(1);
  }

  @Test
  void wrongTypesAndRepeatedKeysAreErrors() {
    assertThat(found(MAP.replace("[node]", "node"))).containsExactly("map-invalid error node");
    assertThat(found(MAP.replace(": no\n", ": maybe\n")))
        .containsExactly("map-invalid error maybe");
    assertThat(found(MAP.replace("7", "'7'"))).containsExactly("map-invalid error '7'");
    assertThat(found(MAP.replace("Fixed a 🎉 leak.", "[Fixed]")))
        .containsExactly("map-invalid error [Fixed]");
    assertThat(found(MAP + "pr: 7\n")).containsExactly("map-invalid error pr");
  }

  @Test
  void anIgnoredKeyIsReportedOnceAndFixed() {
    String misspelled = MAP.replace("releasenote", "release-note");
    assertThat(found(misspelled)).containsExactly("map-invalid warning release-note");
    assertThat(fixed(misspelled)).isEqualTo(MAP);

    String start = MAP.substring(0, MAP.indexOf("  kinds"));
    assertThat(found(start + "kinds:\n- bug\n")).containsExactly("map-invalid warning kinds");
    String moved = start.replace("  text", "  kinds:\n  - bug\n  text");
    assertThat(fixed(start + "kinds:\n- bug\n")).isEqualTo(moved);
    assertThat(fixed("kinds:\n- bug\n" + start)).isEqualTo(moved);
  }

  @Test
  void checksTheNumberAndTheText() {
    assertThat(fixed(MAP.replace("7", "8"))).isEqualTo(MAP);
    assertThat(found(MAP + "---\n" + MAP.replace("7", "8")))
        .containsExactly("map-invalid information 8");
    assertThat(found("pr: 7\nreleasenote: {}\n"))
        .containsExactly("map-invalid warning releasenote");
    assertThat(found(MAP.replace("action_required: no", "do_not_publish: true")))
        .containsExactly("map-invalid warning true");
    assertThat(fixed(MAP.replace("leak.", "leak. #5 is reverted.")))
        .isEqualTo(MAP.replace("Fixed", "\"Fixed").replace("leak.", "leak. #5 is reverted.\""));
  }

  @Test
  void checksSigsAndKinds() {
    for (String sig : List.of("ndoe", "Node", "sig/node")) {
      assertThat(found(MAP.replace("node", sig))).containsExactly("sig-unknown warning " + sig);
      assertThat(fixed(MAP.replace("node", sig))).isEqualTo(MAP);
    }
    assertThat(fixed(MAP.replace("bug", "kind/bug"))).isEqualTo(MAP);
    assertThat(found(MAP.replace("bug", "support")))
        .containsExactly("map-invalid information support");
  }

  @Test
  void theReviewRulesWorkInsideTheText() {
    String source = MAP.replace("Fixed a 🎉 leak.", "'Fix the proxy''s\n    leak'");
    assertThat(Edits.apply(source, FixAll.ofRules(check(source), List.of("entry-style")).edits()))
        .isEqualTo(MAP.replace("Fixed a 🎉 leak.", "'Fixed the proxy''s\n    leak.'"));
  }

  @Test
  void commentsTurnRulesOff() {
    String source = MAP.replace("node", "friends").replace("Fixed", "Fix");
    assertThat(found("# changelog-ls-disable\n" + source)).isEmpty();
    assertThat(found(source.replace("  text", "  # changelog-ls-disable-next -- as meant\n  text")))
        .containsExactly("sig-unknown warning friends");
    MapReport mistyped = check("# changelog-ls-disable sig-unknwon\n" + MAP);
    assertThat(mistyped.findings())
        .extracting(Finding::rule)
        .containsExactly("suppression-invalid");
    assertThat(mistyped.allowsAutomaticFixes()).isFalse();
    assertThat(found(MAP.replace("\"\"", "|\n  # changelog-ls-disable nothing"))).isEmpty();
  }

  @Test
  void noDamageMakesARuleFail() {
    String marks = ":-#'\"\\[]{}|>&*!?,\t\n\r x";
    for (int seed = 0; seed < Integer.getInteger("seeds", 1000); seed++) {
      Random random = new Random(seed);
      String source = MAP.replace("Fixed a 🎉", "Fix a --big");
      for (int i = 0; i < 3; i++) {
        int at = random.nextInt(source.length() - 3);
        String mark = String.valueOf(marks.charAt(random.nextInt(marks.length())));
        source = Edits.apply(source, List.of(new Edit(new Span(at, at + random.nextInt(4)), mark)));
      }
      MapReport report = check(source);
      assertThat(report.failedRules()).as(source).isEmpty();
      for (Finding finding : report.findings()) {
        assertThat(finding.span().end())
            .as(source)
            .isBetween(finding.span().start(), source.length());
      }
    }
  }
}
