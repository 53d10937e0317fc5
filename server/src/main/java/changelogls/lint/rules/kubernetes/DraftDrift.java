package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.facts.sigs.Sigs;
import changelogls.lint.About;
import changelogls.lint.Citations;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.entry.EntryFixes;
import changelogls.lint.rules.pullrequest.CitedNumbers;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.lint.rules.pullrequest.IntendedNumber;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.PassageWords;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public final class DraftDrift implements Rule.OnRelease, Rule.OnFile {
  private static final About ABOUT =
      new About(
          "draft-drift",
          Severity.WARNING,
          "A draft that disagrees with the JSON beside it.",
          """
          It is a warning if an entry has the text that the JSON gives to another number. Other \
          differences may be deliberate, so they are information: a note that is in only one of \
          the two files, an entry whose note is marked `do_not_publish`, and different SIGs. An \
          entry that shares few words with its note gets a hint. One whose wording was only \
          polished is not reported. If the JSON cannot be read, the first line gets a warning, \
          so that the draft does not look checked.""",
          """
          ### Feature

          - Added a cache, which the JSON has as number 83. (#38, @ada) [SIG Node]
          """,
          """
          Offered: use the JSON's number or SIG list, or remove an entry that is not to be \
          published.""");

  /** Polishing a note keeps more than a quarter of its words; less means another text. */
  private static final double REWRITTEN = 0.25;

  /** More numbers than this would make the message too long to read. */
  private static final int MAX_NAMED = 10;

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    if (context.facts().draftUnreadable()) {
      findings.report(
          new Span(0, 0),
          "These notes are not compared with release-notes-draft.json, because it cannot be read."
              + " Correct that file.");
    }
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    Facts facts = context.facts();
    Draft draft = facts.draft().orElse(null);
    if (draft == null) {
      return;
    }
    int[] numbers = context.cache().get("published notes", draft, () -> publishedIn(draft));
    BitSet present = mentioned(release, numbers);
    Set<Integer> contested = null;
    for (Entry entry : release.entries()) {
      if (!entry.hasKubernetesCredit()
          || context
              .cache()
              .get("agrees with note", draft, keyOf(entry), () -> plainlyAgrees(entry, draft))) {
        continue;
      }
      CreditedPr credited = CreditedPr.only(release, entry, context);
      if (credited != null && credited.id().belongsTo(draft.repository())) {
        int right = credited.rightNumber(context);
        mark(present, numbers, right);
        contested = contested != null ? contested : CitedNumbers.contestedIn(release);
        if (!contested.contains(credited.id().number())) {
          compare(credited, right, context, findings);
        }
      }
    }
    if (release.isDraft() && release.length() > 0 && present.cardinality() < numbers.length) {
      reportAbsent(release, numbers, present, findings);
    }
  }

  private static void compare(CreditedPr credited, int right, Context context, Findings findings) {
    String name = credited.reference().name();
    Draft.Note note = context.facts().draftNote(credited.id()).orElse(null);
    if (right > 0) {
      findings
          .report(
              credited.span(),
              "According to the JSON, this note should be #" + right + ", not " + name + ".")
          .fix(credited.renumbered(right));
    } else if (note == null) {
      findings.report(
          credited.span(),
          "The JSON has no note for " + name + ". Add it there, or correct the number.",
          Severity.INFORMATION);
    } else if (note.doNotPublish()) {
      findings
          .report(
              credited.span(),
              "The JSON marks " + name + " do_not_publish. Remove the entry or the mark.",
              Severity.INFORMATION)
          .fix(EntryFixes.REMOVE);
    } else {
      Entry entry = credited.entry();
      List<Object> key = List.of(keyOf(entry), note.number());
      if (context
          .cache()
          .get("rewritten note", context.facts(), key, () -> likeness(entry, note) < REWRITTEN)) {
        findings.report(
            credited.span(),
            "The JSON has a different text for " + name + ": " + Findings.quote(note.text()),
            Severity.HINT);
      }
      compareSigs(credited, note, context, findings);
    }
  }

  private static void compareSigs(
      CreditedPr credited, Draft.Note note, Context context, Findings findings) {
    SigList list = credited.passage().sigs();
    List<String> written = Citations.sigNames(credited.passage().sigNames(), context.sigs());
    List<String> noted = Citations.sigNames(note.sigs(), context.sigs());
    if (list != null && !written.isEmpty() && !noted.isEmpty() && !written.equals(noted)) {
      Span span = list.span().shift(credited.origin());
      String right = SigList.format(noted);
      findings
          .report(span, "The JSON has " + right + " for this note.", Severity.INFORMATION)
          .fix(Fix.offered("Write " + right, new Edit(span, right)));
    }
  }

  private static void reportAbsent(
      Release release, int[] numbers, BitSet present, Findings findings) {
    int count = numbers.length - present.cardinality();
    String names =
        IntStream.range(0, numbers.length)
            .filter(i -> !present.get(i))
            .limit(MAX_NAMED)
            .mapToObj(i -> "#" + numbers[i])
            .collect(Collectors.joining(", "));
    Span place = new Span(0, 0);
    for (Section section : release.sections()) {
      place = place.length() == 0 ? section.titleSpan() : place;
    }
    findings.report(
        place,
        "Only the JSON has "
            + names
            + (count > MAX_NAMED ? " and " + (count - MAX_NAMED) + " more" : "")
            + (count == 1 ? ". Add its entry, or mark it" : ". Add their entries, or mark them")
            + " do_not_publish.",
        Severity.INFORMATION);
  }

  /** A passage is the same object until its text is edited. */
  private static Object keyOf(Entry entry) {
    return entry.firstIndex() == entry.lastIndex() ? entry.head() : List.copyOf(entry.passages());
  }

  /** Decided by the entry's own passages, so that the answer can be kept. */
  private static boolean plainlyAgrees(Entry entry, Draft draft) {
    Draft.Note note = draft.notes().get(entry.citations().get(0).number());
    if (note == null || note.doNotPublish() || likeness(entry, note) < IntendedNumber.ALIKE) {
      return false;
    }
    Set<String> written = keys(entry.passages().stream().flatMap(p -> p.sigNames().stream()));
    return written.isEmpty() || written.equals(keys(note.sigs().stream()));
  }

  private static Set<String> keys(Stream<String> sigs) {
    return sigs.map(Sigs::key).collect(Collectors.toSet());
  }

  private static double likeness(Entry entry, Draft.Note note) {
    return entry.wording().likeness(PassageWords.wording(note.text()));
  }

  private static int[] publishedIn(Draft draft) {
    return draft.notes().values().stream()
        .filter(note -> !note.doNotPublish())
        .mapToInt(Draft.Note::number)
        .toArray();
  }

  private static BitSet mentioned(Release release, int[] numbers) {
    BitSet present = new BitSet(numbers.length);
    for (int i = 0; i < release.passages().size(); i++) {
      Passage passage = release.passages().get(i);
      if (passage.kind() == Block.Kind.CODE || passage.kind() == Block.Kind.HTML) {
        markWithin(passage.source(), present, numbers);
      }
      List<Reference> references = passage.references();
      for (int r = 0; r < references.size(); r++) {
        Shown shown = references.get(r).shown();
        mark(present, numbers, references.get(r).number());
        if (shown != null && shown.number() != references.get(r).number()) {
          mark(present, numbers, shown.number());
        }
      }
    }
    return present;
  }

  /** The generator appends a credit even to a note that ends in a code block or a comment. */
  private static void markWithin(String literal, BitSet present, int[] numbers) {
    for (int at = literal.indexOf('#'); at >= 0; at = literal.indexOf('#', at + 1)) {
      int end = at + 1;
      while (end < literal.length() && Ids.isWordChar(literal.charAt(end))) {
        end++;
      }
      mark(present, numbers, Ids.number(literal.substring(at + 1, end)));
    }
  }

  private static void mark(BitSet present, int[] numbers, int number) {
    int index = Arrays.binarySearch(numbers, number);
    if (index >= 0) {
      present.set(index);
    }
  }
}
