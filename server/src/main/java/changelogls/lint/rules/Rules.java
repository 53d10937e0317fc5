package changelogls.lint.rules;

import changelogls.lint.Rule;
import java.util.List;

/** Every rule, in the order of the manual. */
public final class Rules {
  public static final List<Rule> ALL =
      List.of(
          new DuplicateEntry(),
          new DuplicatePr(),
          new SimilarEntry(),
          new AlreadyReleased(),
          new DuplicateSection(),
          new DuplicateRelease(),
          new ReleaseOrder(),
          new ReleaseDates(),
          new ReleaseLinks(),
          new ReleaseSince(),
          new ReleaseEmpty(),
          new SectionUnknown(),
          new SectionEmpty(),
          new TocStale(),
          new ReferenceMismatch(),
          new ReferenceMalformed(),
          new ReferencePlaceholder(),
          new ReferenceForeign(),
          new ReferenceUndefined(),
          new ReferenceMissing(),
          new PrNotFound(),
          new PrNotMerged(),
          new PrIsIssue(),
          new PrReverted(),
          new EntryAfterRelease(),
          new AuthorMismatch(),
          new HandleMismatch(),
          new SigUnknown(),
          new SigFormat(),
          new SigMissing(),
          new DraftDrift(),
          new EntryStyle(),
          new EntrySpelling(),
          new MergeConflict());

  private Rules() {}

  public static List<String> names() {
    return ALL.stream().map(rule -> rule.about().name()).toList();
  }
}
