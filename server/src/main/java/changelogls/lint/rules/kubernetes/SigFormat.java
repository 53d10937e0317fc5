package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.sigs.Sig;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

public final class SigFormat extends AbstractRule implements Rule.OnPassage {
  public SigFormat() {
    super(
        "sig-format",
        Severity.INFORMATION,
        "A SIG list with the wrong letter case, order or punctuation, or a repeated name.",
        """
        The Kubernetes generator writes `SIG` once, sorts the names by their GitHub labels, \
        and puts no comma before `and`. A list that was edited by hand should look the same.""",
        """
        - Fixed a leak. (#5, @ada) [SIG testing, Node, and API Machinery]
        """,
        """
        A complete list after an entry's credit is rewritten automatically, as the generator \
        would write it. For a list that is half typed, or has no credit before it, that is only \
        offered.""");
  }

  private static final Pattern OPENING = Pattern.compile("(?i)\\[sig\\s+");
  private static final Pattern JOINT =
      Pattern.compile("(?i)\\s*+(?:[,;]\\s*+(?:and|&)?|and|&|]\\s*+\\[)\\s*+(?:sig\\s+)?");

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    SigList list = passage.sigs();
    if (list == null || list.names().isEmpty()) {
      return;
    }
    Map<String, String> byLabel = new TreeMap<>();
    for (Span span : list.names()) {
      String name = span.of(passage.source());
      Sig sig = context.sigs().find(name);
      if (sig == null) {
        return;
      }
      byLabel.putIfAbsent(sig.label(), sig.isSpelled(name) ? name : sig.name());
    }
    String right = SigList.format(new ArrayList<>(byLabel.values()));
    if (!passage.source().startsWith(right, list.span().start())
        && !isOnlyWrapped(list.span().of(passage.source()), right)
        && !list.isLinkIn(passage, context.definitions())) {
      findings
          .report(list.span(), "Write this SIG list as " + right + ".")
          .fix(
              Fix.safe("Write " + right, new Edit(list.span(), right))
                  .safeOnlyIf(passage.credit() != null && isComplete(list, passage.source())));
    }
  }

  /** Whether it is closed, and every comma and "and" in it has a name on both sides. */
  private static boolean isComplete(SigList list, String source) {
    int at = list.span().start();
    Pattern expected = OPENING;
    for (Span name : list.names()) {
      if (!expected.matcher(source).region(at, name.start()).matches()) {
        return false;
      }
      expected = JOINT;
      at = name.end();
    }
    return source.substring(at, list.span().end()).strip().equals("]");
  }

  private static boolean isOnlyWrapped(String written, String right) {
    return String.join(" ", written.lines().map(String::strip).toList()).equals(right);
  }
}
