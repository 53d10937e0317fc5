package changelogls.lint;

import changelogls.lint.Fix.Safety;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies fixes until none is left, and returns them as small edits of the original text. */
public final class FixAll {
  /** One fix can reveal another, as when two entries are equal once mended; chains are short. */
  private static final int MAX_ROUNDS = 20;

  private FixAll() {}

  /** Picks the fix to apply for a finding, or none. */
  private interface Choice {
    @Nullable Fix fixFor(Finding finding);
  }

  /**
   * The edits, and the report of the text that they lead to.
   *
   * @param fixed the findings of all rounds, each placed in the text of its own round
   */
  public record Fixed(List<Edit> edits, CheckedFile report, List<Finding> fixed) {}

  public static Fixed inFile(CheckedFile report) {
    return run(report, FixAll::automaticFix, wholeText(report), List.of());
  }

  /** The fixes of these rules alone, offered ones too, because the user has named the rules. */
  public static Fixed ofRules(CheckedFile report, Collection<String> rules) {
    return run(
        report,
        finding -> rules.contains(finding.rule()) ? soleFix(finding) : null,
        wholeText(report),
        List.of());
  }

  /** The fix that {@link #ofRules} applies. Between several offered ones, a person must choose. */
  public static @Nullable Fix soleFix(Finding finding) {
    return automaticFix(
        finding, finding.fixes().size() == 1 ? Safety.OFFERED : Safety.SAFE_ON_REQUEST);
  }

  private static List<Span> wholeText(CheckedFile report) {
    return List.of(new Span(0, report.text().length()));
  }

  /**
   * Only the fixes that may come unasked, for findings that start in {@code scope}.
   *
   * @param kept where a repeat stays, whichever of its copies lies there
   */
  public static Fixed onSave(CheckedFile report, List<Span> scope, List<Span> kept) {
    return run(report, finding -> automaticFix(finding, Safety.SAFE), scope, kept);
  }

  /** The fix that fix-all applies for a finding, if there is one. */
  public static @Nullable Fix automaticFix(Finding finding) {
    return automaticFix(finding, Safety.SAFE_ON_REQUEST);
  }

  private static @Nullable Fix automaticFix(Finding finding, Safety least) {
    Fix best = finding.fixes().isEmpty() ? null : finding.fixes().get(0);
    return best != null && best.safety().compareTo(least) <= 0 ? best : null;
  }

  private static Fixed run(CheckedFile original, Choice choice, List<Span> scope, List<Span> kept) {
    List<Finding> fixed = new ArrayList<>();
    List<Edit> total = List.of();
    CheckedFile report = original;
    for (int round = 0; round < MAX_ROUNDS && report.allowsAutomaticFixes(); round++) {
      List<Edit> edits =
          compatibleEdits(report, choice, follow(scope, total), follow(kept, total), fixed);
      if (edits.isEmpty()) {
        break;
      }
      total = round == 0 ? edits : Edits.compose(total, report.text(), edits);
      report = report.after(edits);
    }
    return new Fixed(total, report, fixed);
  }

  /** A fix that overlaps an earlier one waits for the next round. */
  private static List<Edit> compatibleEdits(
      CheckedFile report, Choice choice, SpanSet scope, SpanSet kept, List<Finding> fixed) {
    List<Edit> chosen = new ArrayList<>();
    SpanSet taken = new SpanSet();
    for (Finding finding : report.findings()) {
      Fix fix = choice.fixFor(finding);
      if (fix == null || !scope.contains(finding.span().start())) {
        continue;
      }
      List<Edit> edits = report.editsOf(fix, finding);
      if (!edits.isEmpty()
          && !removesKeptCopy(finding, kept)
          && !losesItsReason(finding, fix, taken)
          && edits.stream().noneMatch(edit -> taken.overlaps(footprint(edit)))) {
        edits.forEach(edit -> taken.add(footprint(edit)));
        chosen.addAll(edits);
        fixed.add(finding);
      }
    }
    return Edits.sorted(chosen);
  }

  /** Whether the automatic fix for a finding takes out a copy of something that stays. */
  public static boolean removesCopy(Finding finding) {
    Fix fix = automaticFix(finding);
    return fix != null
        && !finding.related().isEmpty()
        && fix.ownEdits().stream()
            .anyMatch(edit -> edit.text().isBlank() && edit.span().contains(finding.span()));
  }

  /** Of two entries that are each reported because of the other, only one may go. */
  private static boolean losesItsReason(Finding finding, Fix fix, SpanSet taken) {
    return fix.safety() == Safety.OFFERED
        && finding.related().stream().anyMatch(place -> taken.overlaps(place.span()));
  }

  private static boolean removesKeptCopy(Finding finding, SpanSet kept) {
    return removesCopy(finding)
        && (kept.overlaps(finding.span())
            || finding.related().stream().anyMatch(twin -> kept.overlaps(twin.span())));
  }

  /** An insertion relies on the characters on both its sides. */
  private static Span footprint(Edit edit) {
    Span span = edit.span();
    return span.length() > 0 ? span : new Span(span.start() - 1, span.end() + 1);
  }

  private static SpanSet follow(List<Span> scope, List<Edit> edits) {
    SpanSet followed = new SpanSet();
    for (Span span : scope) {
      followed.add(new Span(Edits.follow(span.start(), edits), Edits.follow(span.end(), edits)));
    }
    return followed;
  }
}
