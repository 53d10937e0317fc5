package changelogls.lint.rules;

import changelogls.lint.Rule;
import changelogls.lint.rules.entry.AlreadyReleased;
import changelogls.lint.rules.entry.DuplicateEntry;
import changelogls.lint.rules.entry.DuplicatePr;
import changelogls.lint.rules.entry.EntryCode;
import changelogls.lint.rules.entry.EntryPlaceholder;
import changelogls.lint.rules.entry.EntrySpelling;
import changelogls.lint.rules.entry.EntryStyle;
import changelogls.lint.rules.entry.SimilarEntry;
import changelogls.lint.rules.kubernetes.DraftDrift;
import changelogls.lint.rules.kubernetes.EntrySuperseded;
import changelogls.lint.rules.kubernetes.MapInvalid;
import changelogls.lint.rules.kubernetes.SigFormat;
import changelogls.lint.rules.kubernetes.SigMissing;
import changelogls.lint.rules.kubernetes.SigUnknown;
import changelogls.lint.rules.kubernetes.TocStale;
import changelogls.lint.rules.kubernetes.UrgentMisplaced;
import changelogls.lint.rules.markup.MarkupUnclosed;
import changelogls.lint.rules.markup.MergeConflict;
import changelogls.lint.rules.markup.RawHtml;
import changelogls.lint.rules.markup.SuppressionInvalid;
import changelogls.lint.rules.pullrequest.AuthorMismatch;
import changelogls.lint.rules.pullrequest.EntryAfterRelease;
import changelogls.lint.rules.pullrequest.PrIsIssue;
import changelogls.lint.rules.pullrequest.PrMismatch;
import changelogls.lint.rules.pullrequest.PrNotFound;
import changelogls.lint.rules.pullrequest.PrNotMerged;
import changelogls.lint.rules.pullrequest.PrReverted;
import changelogls.lint.rules.reference.DuplicateDefinition;
import changelogls.lint.rules.reference.HandleAccidental;
import changelogls.lint.rules.reference.HandleMismatch;
import changelogls.lint.rules.reference.ReferenceForeign;
import changelogls.lint.rules.reference.ReferenceMalformed;
import changelogls.lint.rules.reference.ReferenceMismatch;
import changelogls.lint.rules.reference.ReferenceMissing;
import changelogls.lint.rules.reference.ReferencePlaceholder;
import changelogls.lint.rules.reference.ReferenceUndefined;
import changelogls.lint.rules.release.DuplicateRelease;
import changelogls.lint.rules.release.ReleaseDates;
import changelogls.lint.rules.release.ReleaseEmpty;
import changelogls.lint.rules.release.ReleaseLinks;
import changelogls.lint.rules.release.ReleaseMissing;
import changelogls.lint.rules.release.ReleaseOrder;
import changelogls.lint.rules.release.ReleaseSince;
import changelogls.lint.rules.section.DuplicateSection;
import changelogls.lint.rules.section.HeadingLevel;
import changelogls.lint.rules.section.HeadingMalformed;
import changelogls.lint.rules.section.SectionEmpty;
import changelogls.lint.rules.section.SectionUnknown;
import java.util.List;

/** Every rule, in the order of the manual. */
public final class Rules {
  public static final List<Rule> ALL =
      List.of(
          new DuplicateEntry(),
          new DuplicatePr(),
          new SimilarEntry(),
          new AlreadyReleased(),
          new EntryPlaceholder(),
          new DuplicateSection(),
          new DuplicateRelease(),
          new ReleaseOrder(),
          new ReleaseDates(),
          new ReleaseLinks(),
          new ReleaseSince(),
          new ReleaseMissing(),
          new ReleaseEmpty(),
          new HeadingMalformed(),
          new HeadingLevel(),
          new SectionUnknown(),
          new SectionEmpty(),
          new TocStale(),
          new ReferenceMismatch(),
          new ReferenceMalformed(),
          new ReferencePlaceholder(),
          new ReferenceForeign(),
          new ReferenceUndefined(),
          new DuplicateDefinition(),
          new ReferenceMissing(),
          new PrNotFound(),
          new PrNotMerged(),
          new PrIsIssue(),
          new PrMismatch(),
          new PrReverted(),
          new EntryAfterRelease(),
          new AuthorMismatch(),
          new HandleMismatch(),
          new HandleAccidental(),
          new SigUnknown(),
          new SigFormat(),
          new SigMissing(),
          new DraftDrift(),
          new UrgentMisplaced(),
          new EntrySuperseded(),
          new MapInvalid(),
          new EntryStyle(),
          new EntryCode(),
          new EntrySpelling(),
          new MarkupUnclosed(),
          new RawHtml(),
          new MergeConflict(),
          new SuppressionInvalid());

  private Rules() {}

  public static List<String> names() {
    return ALL.stream().map(rule -> rule.about().name()).toList();
  }
}
