package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.Draft;
import changelogls.facts.PrId;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

public final class UrgentMisplaced extends AbstractRule implements Rule.OnRelease {
  public UrgentMisplaced() {
    super(
        "urgent-misplaced",
        Severity.OFF,
        Severity.INFORMATION,
        "A note in a draft that requires action but is not under Urgent Upgrade Notes.",
        """
        People read Urgent Upgrade Notes before they upgrade, and may read nothing else. The \
        generator leaves a note out of them if its pull request has several kind labels. A \
        note requires action if the draft's JSON marks it `action_required`, or if it has \
        "ACTION REQUIRED" at the start of a sentence. It may also stand under its kind, as long \
        as it is among the urgent notes too.""",
        """
        ## Changes by Kind

        ### Feature

        - ACTION REQUIRED: Renamed a metric. (#41, @ada) [SIG Node]
        """,
        """
        Offered: move the note to Urgent Upgrade Notes. The generator's next run moves it back, \
        so do this in the last draft.""");
  }

  /** Made on first use, since the rule is off in most files. */
  private static final class Marker {
    static final Pattern PATTERN =
        Pattern.compile(
            "(?:^|[-.:*\\['\"\\n] {0,4})(?i:action[ _-]required)\\b(?! *+(?i:is|was)\\b)");
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    if (!release.isPending()) {
      return;
    }
    for (Entry entry : release.entries()) {
      if (entry.parent() != null || !entry.hasKubernetesCredit() || changesByKind(entry) == null) {
        continue;
      }
      boolean requiresAction =
          context
              .cache()
              .get(
                  "requires action",
                  context.facts(),
                  entry.passages(),
                  () -> requiresAction(entry, context));
      Span credit = entry.creditSpan();
      if (requiresAction && credit != null && !isAmongUrgentNotes(entry, release)) {
        findings
            .report(credit, "This note requires action, but is not under Urgent Upgrade Notes.")
            .fix(Fix.offeredInFile("Move to Urgent Upgrade Notes", UrgentMisplaced::move));
      }
    }
  }

  private static boolean requiresAction(Entry entry, Context context) {
    PrId id = CreditedPr.idOf(entry.last(), entry.citations().get(0), context);
    Draft.Note note = id == null ? null : context.facts().draftNote(id).orElse(null);
    String source = entry.source();
    return (note != null && note.actionRequired())
        || ((source.contains("equired") || source.contains("EQUIRED"))
            && Marker.PATTERN.matcher(source).find());
  }

  private static boolean isAmongUrgentNotes(Entry entry, Release release) {
    for (Section section : release.sections()) {
      if (section.isUrgentNotes() && section.entries().stream().anyMatch(entry::sharesNumberWith)) {
        return true;
      }
    }
    return false;
  }

  /** The Changes by Kind that the entry stands under, if it does. */
  private static @Nullable Section changesByKind(Entry entry) {
    Section section = entry.section();
    while (section != null && !section.key().equals(KubernetesHeadings.CHANGES_BY_KIND)) {
      section = section.parent();
    }
    return section;
  }

  private static List<Edit> move(Changelog changelog, Span finding) {
    Release release = changelog.releaseAt(finding.start());
    Entry innermost = changelog.entryAt(finding.start());
    Entry entry = innermost == null ? null : innermost.outermost();
    Section changes = entry == null ? null : changesByKind(entry);
    return entry == null || changes == null || !EntryEdits.canMove(release, entry)
        ? List.of()
        : EntryEdits.moveToUrgentNotes(changelog, release, entry, changes);
  }
}
