package changelogls.lint.rules.markup;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Conflict;
import changelogls.syntax.ConflictMarker.Role;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.text.Text;

public final class MergeConflict extends AbstractRule implements Rule.OnFile {
  public MergeConflict() {
    super(
        Conflict.RULE,
        Severity.ERROR,
        "Conflict markers from a merge.",
        """
        Changelogs conflict more often than any other file. Each conflict is reported once, \
        and nothing else is reported inside it. Until it is resolved, no fix is applied \
        automatically anywhere in the file. The remains of a conflict are reported too: a lone \
        `=======` that underlines no heading, and markers that a formatter has indented or \
        turned into a heading or a quote.""",
        """
        <<<<<<< HEAD
        - Fixed a leak. (#5)
        =======
        - Fixed a race. (#6)
        >>>>>>> main
        """,
        "Offered: keep both sides, the upper side or the lower side. For the remains of a conflict, the fix removes the markers.");
  }

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    Text text = changelog.text();
    for (Conflict conflict : changelog.conflicts()) {
      Span ours = conflict.only(Role.OURS);
      Span base = conflict.only(Role.BASE);
      Span divider = conflict.only(Role.DIVIDER);
      Span theirs = conflict.only(Role.THEIRS);
      if (ours == null
          || divider == null
          || theirs == null
          || (base != null && base.start() > divider.start())) {
        reportRemains(text, conflict, findings);
        continue;
      }
      Span middle = (base == null ? divider : base).through(divider);
      findings
          .report(
              conflict.span(),
              "This merge conflict is not resolved. Keep both sides, or choose one.")
          .fix(
              Fix.offered(
                  "Keep both sides", lines(text, ours), lines(text, middle), lines(text, theirs)))
          .fix(
              Fix.offered(
                  "Keep the upper side", lines(text, ours), lines(text, middle.through(theirs))))
          .fix(
              Fix.offered(
                  "Keep the lower side", lines(text, ours.through(middle)), lines(text, theirs)));
    }
  }

  private static void reportRemains(Text text, Conflict conflict, Findings findings) {
    boolean one = conflict.markers().size() == 1;
    findings
        .report(
            conflict.span(),
            one
                ? "This marker is left over from a merge conflict. Check the text around it, and remove it."
                : "These markers are left over from a merge conflict. Resolve it and remove them.")
        .fix(
            Fix.offered(
                one ? "Remove the marker" : "Remove the markers",
                conflict.markers().stream().map(marker -> lines(text, marker.line())).toList()));
  }

  private static Edit lines(Text text, Span span) {
    return Edit.delete(
        new Span(span.start(), text.offset(text.position(span.end()).line() + 1, 0)));
  }
}
