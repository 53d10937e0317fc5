package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.entry.EntryFixes;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.ReleaseId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

public final class PrReverted extends AbstractRule implements Rule.OnRelease {
  public PrReverted() {
    super(
        "pr-reverted",
        Severity.WARNING,
        "An entry for a pull request that was reverted before its release. Needs git.",
        """
        The entry announces a change that the release does not have. It is not reported if the \
        pull request was applied again, or was reverted only after the release. Nor is it \
        reported if the entry mentions the revert, if it also credits a pull request that was \
        not reverted, or if the release lists the revert too. A revert that edited the \
        changelog and kept the entry is taken to have undone only a part.""",
        """
        ## Unreleased

        - Added a cache. (#38)
        """,
        "Offered: remove the entry.");
  }

  private static final List<String> REVERT_WORDS =
      List.of("revert", "rolled back", "roll back", "rollback", "backed out", "undo");

  @Override
  public void check(Release release, Context context, Findings findings) {
    History history = context.facts().history().orElse(null);
    if (history == null) {
      return;
    }
    int[] numbers =
        context
            .cache()
            .get(
                "reverted numbers",
                context.facts(),
                release.citationsDigest(),
                () ->
                    CitedNumbers.numbersIn(
                        release, n -> revertOf(PrId.own(n), release, history) != null));
    for (Entry entry : CitedNumbers.entriesCiting(release, numbers)) {
      List<CreditedPr> merged =
          CreditedPr.by(release, entry, context).stream()
              .filter(one -> history.pullRequest(one.id()).isPresent())
              .toList();
      if (merged.isEmpty()
          || merged.stream().anyMatch(one -> revertOf(one.id(), release, history) == null)
          || speaksOfARevert(entry)) {
        continue;
      }
      Reference reference = merged.get(0).reference();
      History.Revert revert =
          Objects.requireNonNull(revertOf(merged.get(0).id(), release, history));
      int by = revert.pullRequest().orElse(0);
      int number = merged.get(0).id().number();
      if (!context.facts().past().keptByRevert().contains(number)
          && !listsRevert(release, number, by)) {
        findings
            .report(
                merged.get(0).span(),
                reference.name()
                    + " was reverted by "
                    + (by > 0 ? IntendedNumber.name(reference, by) : "commit " + revert.commit())
                    + (release.isPending() ? "" : " before " + release.name())
                    + ". Remove the entry.")
            .fix(EntryFixes.REMOVE);
      }
    }
  }

  private static History.@Nullable Revert revertOf(PrId pr, Release release, History history) {
    ReleaseId id = release.id();
    if (release.isPending()) {
      // A file without release headings may be the notes of a release long past.
      boolean judged = !release.isDraft() || history.unreleased(pr);
      return judged ? history.revertedAtHead(pr).orElse(null) : null;
    }
    return id == null ? null : history.revertedAt(pr, id).orElse(null);
  }

  /** A generator may list a revert under its own number, or under the one that it undoes. */
  private static boolean listsRevert(Release release, int reverted, int by) {
    return (by > 0 && !CitedNumbers.entriesCiting(release, new int[] {by}).isEmpty())
        || CitedNumbers.entriesCiting(release, new int[] {reverted}).stream()
            .anyMatch(PrReverted::speaksOfARevert);
  }

  static boolean speaksOfARevert(Entry entry) {
    String text = (entry.section().title() + " " + entry.source()).toLowerCase(Locale.ROOT);
    return REVERT_WORDS.stream().anyMatch(text::contains);
  }
}
