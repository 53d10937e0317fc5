package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.Draft;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.rules.kubernetes.NoteDifference.Edited;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.maps.Generator;
import changelogls.maps.MapKey;
import changelogls.model.Entry;
import changelogls.model.kubernetes.SigList;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words one entry's {@link NoteDifference} for {@link DraftDrift}. */
record DriftFindings(
    CreditedPr credited, NoteDifference difference, Draft draft, Findings findings) {
  private static final String SAVE = " Save this note to its map, or the next run undoes the edit.";

  /** The fix counts from the start of the entry's text. */
  private record TextFinding(String message, @Nullable Edit fix) {}

  void reportText(Context context) {
    if (difference.textEdited() == Edited.NOWHERE) {
      if (difference.jsonIsBehind()) {
        findings.report(
            credited.span(),
            "The JSON does not have this text yet. Save this note to bring the JSON up to date.",
            Severity.HINT);
      }
      return;
    }
    // Some drafts have a hundred of these, which no keystroke should have to word again.
    TextFinding found =
        context.cache().get("text drift", draft, credited.entry().source(), this::textFinding);
    Findings.Details details =
        findings.report(credited.span(), found.message, Severity.INFORMATION);
    if (found.fix != null) {
      Edit edit = found.fix.shift(NoteDifference.textSpan(credited.entry()).start());
      details.fix(Fix.oneByOne("Use the " + sourceOf(MapKey.TEXT) + "'s text", edit));
    }
  }

  private TextFinding textFinding() {
    String coming = Generator.comparable(difference.next().text());
    String written = Generator.comparable(difference.text());
    if (coming.equals(written)) {
      return new TextFinding("No map has this text." + SAVE, null);
    }
    String advice =
        difference.textEdited() == Edited.IN_DRAFT
            ? SAVE
            : " Use its text, or save this note over it.";
    return new TextFinding(
        "The " + sourceOf(MapKey.TEXT) + " has " + firstDifference(coming, written) + "." + advice,
        usingNextText());
  }

  void reportSigs(Context context) {
    SigList list = credited.passage().sigs();
    List<String> noted = difference.next().sigs();
    if (list != null && difference.sigsEdited() != Edited.NOWHERE && !noted.isEmpty()) {
      Span span = list.span().shift(credited.origin());
      String right = SigList.format(context.sigs().namesOf(noted));
      findings
          .report(
              span,
              "The " + sourceOf(MapKey.SIGS) + " has " + right + " for this note.",
              Severity.INFORMATION)
          .fix(Fix.oneByOne("Write " + right, new Edit(span, right)));
    }
  }

  void reportSection(Edited edited) {
    if (edited != Edited.NOWHERE) {
      findings.report(
          credited.span(),
          "The next run lists this note under "
              + Generator.titleOf(difference.sections().get(0))
              + (edited == Edited.IN_DRAFT
                  ? ". Save it to its map to keep it here."
                  : ", as its map says. Move it there, or save it over the map."),
          Severity.INFORMATION);
    }
  }

  private String sourceOf(MapKey key) {
    return draft.maps().value(difference.note().number(), key) != null ? "map" : "JSON";
  }

  private Edit usingNextText() {
    Entry entry = credited.entry();
    Span span = NoteDifference.textSpan(entry);
    String old = span.shift(-entry.lines().start()).of(entry.source());
    String text =
        Generator.withoutBullet(difference.next().text().replace("\r", "").stripLeading());
    // A credit cannot follow the end of a code block on its line.
    String markdown = Generator.asMarkdown(text.endsWith("```\n") ? text : text.stripTrailing());
    String lineBreak = Lines.breakOf(entry.source());
    return Edit.between(old, markdown.replace("\n", lineBreak) + " ");
  }

  /** Quotes both texts from the first word that differs to the last. */
  private static String firstDifference(String theirs, String own) {
    Edit change = Edit.between(theirs, own);
    int start = change.span().start();
    int end = Lines.wordEnd(theirs, change.span().end(), theirs.length());
    // An added or removed word is shown with the word before it.
    if (change.span().length() == 0 || change.text().isEmpty()) {
      start = Lines.trimmedEnd(theirs, 0, start);
    }
    while (start > 0 && !Lines.isSpace(theirs.charAt(start - 1))) {
      start--;
    }
    String first = theirs.substring(start, end);
    String second = own.substring(start, end + change.growth());
    return first.replaceAll("\\s+", " ").equals(second.replaceAll("\\s+", " "))
        ? "other spaces or line breaks in " + Findings.quote(first)
        : Findings.quote(first) + " where this entry has " + Findings.quote(second);
  }
}
