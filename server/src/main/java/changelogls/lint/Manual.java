package changelogls.lint;

import java.util.List;

/** The rules' documentation as Markdown, for docs/rules.md and the {@code rules} command. */
public final class Manual {
  private Manual() {}

  public static String of(List<Rule> rules) {
    StringBuilder manual = new StringBuilder();
    manual.append(
        """
        # Rules

        `changelog-ls rules [NAME]` prints this page, or one rule of it. An automatic fix is \
        safe, so saving and `changelog-ls fix` apply it. An offered fix is applied only if you \
        pick it in the editor, or name its rule with `fix --rule`. The \
        [walkthrough](walkthrough.md#words-that-this-manual-uses) explains words such as "credit" \
        and "pending".

        Some rules have another default in drafts and maps. A draft is a Kubernetes \
        `release-notes-draft.md`, and maps are the YAML files in the `maps` folder beside it. A \
        severity in your settings replaces both defaults.

        | Rule | Default | Finds |
        |---|---|---|
        """);
    for (Rule rule : rules) {
      About about = rule.about();
      manual.append(
          "| [`%1$s`](#%1$s) | %2$s | %3$s |\n"
              .formatted(about.name(), about.defaults(), about.finds().replace("|", "\\|")));
    }
    for (Rule rule : rules) {
      manual.append('\n').append(of(rule.about()));
    }
    return manual.toString();
  }

  public static String of(About about) {
    // Indented, so that an example's conflict markers are not taken for this page's own.
    return """
        ## %s

        %s Default: %s.

        %s

        %s
        **Fix.** %s
        """
        .formatted(
            about.name(),
            about.finds(),
            about.defaults(),
            about.why(),
            about.example().indent(4).replace("\n    \n", "\n\n"),
            about.fix());
  }
}
