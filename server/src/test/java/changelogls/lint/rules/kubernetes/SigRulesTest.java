package changelogls.lint.rules.kubernetes;

import changelogls.config.Settings;
import changelogls.facts.sigs.Sigs;
import changelogls.facts.sigs.SigsYaml;
import changelogls.lint.RuleCheck;
import changelogls.workspace.project.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class SigRulesTest {
  private final RuleCheck unknown = RuleCheck.of("sig-unknown");
  private final RuleCheck format = RuleCheck.of("sig-format");

  @Test
  void anUnknownNameGetsTheNearestOnes() {
    String text = "- a (#1, @b) [SIG apps and «Netwrok»]\n";
    unknown.findsButLeaves(text);
    unknown.offers("Change to Network", text, "- a (#1, @b) [SIG apps and Network]\n");
    unknown.offers("Change to API Machinery", "- a [SIG Machinery]\n", "- a [SIG API Machinery]\n");
  }

  @Test
  void linksAndProseAreNoLists() {
    unknown.accepts(
        """
        - [SIG Friends](/u)
        - [SIG Friends] met today
        - by [SIG Pals]
        - [SIGTERM]

        [sig pals]: /u
        """);
  }

  @Test
  void listsAreWrittenAsTheGeneratorDoes() {
    format.fixes(
        "- a (#1, @b) [Sig node, SIG cloud-provider,CLI & Node ]\n",
        "- a (#1, @b) [SIG CLI, Cloud Provider and Node]\n");
    format.findsButLeaves("- With thanks to «[SIG node]»\n");
  }

  @Test
  void bothSpellingsRetiredSigsAndWrappedListsAreRight() {
    format.accepts(
        """
        - a [SIG Etcd and Ui]
        - b [SIG etcd and UI]
        - c [SIG AWS, OpenStack and VMWare]
        - d [SIG Apps and
          Node]
        """);
  }

  @Test
  void anotherProjectsSigsReplaceTheBuiltInOnes() throws Exception {
    Sigs sigs =
        SigsYaml.parse(
                """
        sigs:
          - {name: Data Plane, label: data-plane}""")
            .orElseThrow();
    new RuleCheck("sig-unknown", new Project(Settings.DEFAULTS, sigs, List.of()))
        .finds("- a [SIG Data Plane and «Node»]\n");
  }

  @Test
  void unclosedDoubledAndEmptyLists() {
    format.findsButLeaves("- a (#1, @b) «[SIG Apps and Node»\n");
    format.findsButLeaves("- a (#1, @b) «[SIG Apps, , Node]»\n");
    format.fixes(
        "- a (#1, @b) [SIG Node] [SIG Apps] [SIG Node]\n", "- a (#1, @b) [SIG Apps and Node]\n");
    unknown.finds(
        """
        - a (#1, @b) [SIG «Netwrok»] [SIG Apps]
        - b (#2, @b) «[SIG ]»
        - Handle [sig term]
        """);
  }
}
