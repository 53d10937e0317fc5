package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.sigs.Sig;
import changelogls.facts.sigs.Sigs;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.maps.MapFile;
import changelogls.maps.MapKey;
import changelogls.maps.NoteMap;
import changelogls.maps.YamlNode;
import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.prose.Spelling;
import changelogls.text.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

public final class SigUnknown extends AbstractRule implements Rule.OnPassage, Rule.OnMap {
  public SigUnknown() {
    super(
        "sig-unknown",
        Severity.WARNING,
        "A name in `[SIG …]` that is not a current or retired SIG.",
        """
        People search release notes by SIG (special interest group), so they miss a note with \
        a misspelled name. The names come from `sigs.yaml` if there is one, and are built in \
        otherwise. A link such as `[SIG Friends](url)` is not a SIG list, and is not checked. \
        A map must name a SIG by its label, such as `api-machinery`.""",
        """
        - Fixed a race. (#6, @ada) [SIG Netwrok]
        """,
        "Offered: change the name to one of the most similar SIGs.");
  }

  private static final int MAX_OFFERED = 3;

  /** A list longer than this was not typed by a person, so only its first faults are reported. */
  private static final int MAX_REPORTED = 20;

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    SigList list = passage.sigs();
    if (list == null || list.isLinkIn(passage, context.definitions())) {
      return;
    }
    if (passage.credit() == null && !passage.source().startsWith("[SIG", list.span().start())) {
      // Without a credit, [sig term] is as likely to be about signals.
      return;
    }
    if (list.names().isEmpty()) {
      findings.report(list.span(), "This SIG list is empty. Add a name, or remove the list.");
    }
    int reported = 0;
    for (Span span : list.names()) {
      String name = span.of(passage.source());
      if (context.sigs().find(name) == null && reported++ < MAX_REPORTED) {
        List<String> near = nearest(name, context.sigs());
        Findings.Details details =
            findings.report(
                span,
                "Unknown SIG "
                    + Findings.quote(name)
                    + (near.isEmpty()
                        ? ". Name an existing SIG, or remove it."
                        : ". Did you mean " + Findings.quote(near.get(0)) + "?"));
        near.forEach(sig -> details.fix(Fix.changeTo(span, sig)));
      }
    }
  }

  @Override
  public void checkMap(MapFile file, Context context, Findings findings) {
    for (NoteMap map : file.maps()) {
      YamlNode sigs = map.get(MapKey.SIGS);
      for (YamlNode item : sigs == null ? List.<YamlNode>of() : sigs.items()) {
        Sig sig = context.sigs().find(item.value());
        if (item.isScalar()
            && !item.isNull()
            && (sig == null || !sig.label().equals(item.value()))) {
          reportLabel(item, context.sigs(), findings);
        }
      }
    }
  }

  private static void reportLabel(YamlNode item, Sigs sigs, Findings findings) {
    String name = item.value().replaceFirst("(?i)^sig[/ -]", "");
    List<String> near =
        (sigs.find(name) != null ? List.of(name) : nearest(name, sigs))
            .stream().map(known -> Objects.requireNonNull(sigs.find(known)).label()).toList();
    Findings.Details details =
        findings.report(
            item.span(),
            Findings.quote(item.value())
                + " is not the label of a known SIG. "
                + (near.isEmpty()
                    ? "Name a SIG, or remove it."
                    : "Did you mean " + near.get(0) + "?"));
    near.forEach(label -> details.fix(Fix.changeTo(item.span(), label)));
  }

  /** Misspellings first, then names that were cut short or run together with other words. */
  private static List<String> nearest(String name, Sigs sigs) {
    List<String> names = sigs.current().stream().map(Sig::name).toList();
    Set<String> near = new LinkedHashSet<>(Spelling.nearest(name, names));
    String typed = name.toLowerCase(Locale.ROOT);
    for (String known : names) {
      String lower = known.toLowerCase(Locale.ROOT);
      if ((lower.length() > 3 && typed.contains(lower))
          || lower.startsWith(typed)
          || (typed.length() > 2 && lower.contains(typed))) {
        near.add(known);
      }
    }
    return near.stream().limit(MAX_OFFERED).toList();
  }
}
