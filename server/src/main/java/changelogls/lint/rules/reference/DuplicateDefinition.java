package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

public final class DuplicateDefinition extends AbstractRule implements Rule.OnOutline {
  public DuplicateDefinition() {
    super(
        "duplicate-definition",
        Severity.WARNING,
        "A link label that is defined twice.",
        """
        Only the first definition counts, in the whole file, so links that were meant for the \
        second lead to the wrong page. Two URLs of one page are not reported, such as \
        `/issues/5` and `/pull/5`. A label such as `[//]` that serves as a comment is not \
        reported either. The very same line twice under one release is information, \
        while each release may repeat the definitions that it uses.""",
        """
        - Added a pool, see the [guide].

        [guide]: https://example.com/pools
        [guide]: https://example.com/timers
        """,
        "Offered: remove either definition.");
  }

  private record PlacedDefinition(Passage passage, int start, int release) {
    Span span() {
      return passage.block().text().shift(start);
    }

    Edit removal() {
      return Edit.delete(new Span(start, start + passage.linesEnd()));
    }
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    Map<String, PlacedDefinition> firstByLabel = new HashMap<>();
    for (int r = 0; !context.definitions().isEmpty() && r < changelog.releases().size(); r++) {
      Release release = changelog.releases().get(r);
      for (int index : release.frame()) {
        Passage passage = release.passages().get(index);
        if (passage.kind() == Block.Kind.DEFINITION && !passage.links().isEmpty()) {
          String label = passage.links().get(0).text().of(passage.source());
          int start = changelog.start(r) + release.passages().start(index);
          PlacedDefinition placed = new PlacedDefinition(passage, start, r);
          PlacedDefinition first = firstByLabel.putIfAbsent(Definitions.normalize(label), placed);
          if (first != null && !isComment(label)) {
            compare(label, placed, first, findings);
          }
        }
      }
    }
  }

  private static void compare(
      String label, PlacedDefinition later, PlacedDefinition first, Findings findings) {
    if (!leadToOnePage(first.passage, later.passage)) {
      report(label, later, first, findings);
    } else if (first.release == later.release
        && first.passage.normalized().equals(later.passage.normalized())) {
      findings
          .report(
              later.span(),
              "This definition repeats one above it. Keep only the first.",
              Severity.INFORMATION)
          .related(first.span(), "The first copy")
          .fix(Fix.offered("Remove this definition", later.removal()));
    }
  }

  private static boolean isComment(String label) {
    return label.equals("//") || label.equalsIgnoreCase("comment");
  }

  private static boolean leadToOnePage(Passage first, Passage second) {
    if (!first.references().isEmpty() && !second.references().isEmpty()) {
      Reference one = first.references().get(0);
      Reference other = second.references().get(0);
      // A repository that has moved to another owner keeps its name and its numbers.
      if (one.number() > 0 && one.number() == other.number() && name(one).equals(name(other))) {
        return true;
      }
    }
    return address(first).equals(address(second));
  }

  private static String name(Reference reference) {
    String project = reference.project();
    return project == null ? "" : project.substring(project.lastIndexOf('/') + 1);
  }

  private static String address(Passage definition) {
    Link link = definition.links().get(0);
    String url = link.target().of(definition.source()).toLowerCase(Locale.ROOT);
    return url.replaceAll("^https?://(www\\.)?|/$", "");
  }

  private static void report(
      String label, PlacedDefinition later, PlacedDefinition first, Findings findings) {
    findings
        .report(
            later.span(),
            Findings.quote("[" + label + "]")
                + " is already defined with another URL, so this definition is ignored."
                + " Remove one, or rename this label.")
        .related(first.span(), "The definition that counts")
        .fix(Fix.offered("Remove this definition", later.removal()))
        .fix(Fix.offered("Remove the first definition", first.removal()));
  }
}
