package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.entry.EntryFixes;
import changelogls.lint.rules.pullrequest.CitedNumbers;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.syntax.Block;
import changelogls.text.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

public final class DraftDrift extends AbstractRule implements Rule.OnRelease, Rule.OnFile {
  public DraftDrift() {
    super(
        "draft-drift",
        Severity.WARNING,
        "A draft that disagrees with the JSON or the maps beside it.",
        """
        Each run of the Kubernetes generator writes the draft anew, so an edit lasts only if a \
        map has it. Text, SIGs and section are compared exactly, apart from what the generator \
        itself changes: the first letter, indentation and spaces at the ends of lines. These \
        differences are information, as is a note that is in only one of the two files, or \
        that is marked `do_not_publish`. If only the JSON is out of date, you get a hint. It is \
        a \
        warning if an entry has the text that the JSON gives to another number, or if the JSON \
        or a map cannot be read, because the draft would otherwise seem to have passed.""",
        """
        ### Feature

        - Added a cache, which the JSON has as number 83. (#38, @ada) [SIG Node]
        """,
        """
        Offered: save the note to its map and the JSON, use their text, number or SIG list, or \
        remove an entry that is not to be published. `changelog-ls save-notes` saves all notes \
        that were edited in the draft. `fix --rule` never replaces an entry's text or SIG list, \
        which may be the newer one.""");
  }

  /** More numbers than this would make the message too long to read. */
  private static final int MAX_NAMED = 10;

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    if (context.facts().draftUnreadable()) {
      findings.report(
          new Span(0, 0),
          "These notes are not compared with release-notes-draft.json, because it cannot be read."
              + " Correct that file.");
    }
    Draft draft = context.facts().draft().orElse(null);
    if (draft != null && !draft.maps().broken().isEmpty()) {
      findings.report(
          new Span(0, 0),
          "The map "
              + Findings.quote(draft.maps().broken().get(0).name())
              + " cannot be read, which breaks the generator's next run. Correct that file.");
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
    List<Object> inputs = List.of(draft, context.sigs());
    Section section = null;
    String kind = null;
    for (Entry entry : release.entries()) {
      if (!entry.hasKubernetesCredit()) {
        continue;
      }
      if (!entry.section().equals(section)) {
        section = entry.section();
        kind = NoteDifference.sectionOf(entry);
      }
      NoteDifference difference =
          context
              .cache()
              .get(
                  "difference from note",
                  inputs,
                  keyOf(entry),
                  () -> differenceOf(entry, draft, context))
              .orElse(null);
      if (difference != null && difference.isNoneIn(kind) && !difference.next().doNotPublish()) {
        continue;
      }
      CreditedPr credited = CreditedPr.only(release, entry, context);
      if (credited != null && credited.id().belongsTo(draft.repository())) {
        int right = credited.rightNumber(context);
        mark(present, numbers, right);
        contested = contested != null ? contested : CitedNumbers.contestedIn(release);
        if (!contested.contains(credited.id().number())
            && !reportNumber(credited, right, difference, findings)
            && difference != null
            && !draft.maps().isBrokenFor(difference.note().number())) {
          DriftFindings drift = new DriftFindings(credited, difference, draft, findings);
          drift.reportText(context);
          drift.reportSigs(context);
          drift.reportSection(difference.sectionEdited(entry, release));
        }
      }
    }
    if (release.isDraft() && release.length() > 0 && present.cardinality() < numbers.length) {
      reportAbsent(release, numbers, present, findings);
    }
  }

  /** Returns whether the entry has no note to be compared with. */
  private static boolean reportNumber(
      CreditedPr credited, int right, @Nullable NoteDifference difference, Findings findings) {
    String name = credited.reference().name();
    if (right > 0) {
      findings
          .report(
              credited.span(),
              "According to the JSON, this note should be #" + right + ", not " + name + ".")
          .fix(credited.renumbered(right));
    } else if (difference == null) {
      findings.report(
          credited.span(),
          "The JSON has no note for " + name + ". Add it there, or correct the number.",
          Severity.INFORMATION);
    } else if (!difference.next().doNotPublish()) {
      return false;
    } else if (difference.next().wasMapped()) {
      findings.report(
          credited.span(),
          name + " is marked do_not_publish, but the generator publishes it because it has a map.",
          Severity.INFORMATION);
      return false;
    } else {
      findings
          .report(
              credited.span(),
              "The JSON marks "
                  + name
                  + " do_not_publish, so the next run drops it. Remove the entry, or save it to a map to keep it.",
              Severity.INFORMATION)
          .fix(EntryFixes.REMOVE);
    }
    return true;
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
            + (count == 1 ? ". The next run adds its entry." : ". The next run adds their entries.")
            + " To drop a note for good, write NONE as its pull request's release note.",
        Severity.INFORMATION);
  }

  /** A passage is the same object until its text is edited. */
  private static Object keyOf(Entry entry) {
    return entry.firstIndex() == entry.lastIndex() ? entry.head() : List.copyOf(entry.passages());
  }

  private static Optional<NoteDifference> differenceOf(Entry entry, Draft draft, Context context) {
    return Optional.ofNullable(draft.notes().get(entry.citations().get(0).number()))
        .map(note -> NoteDifference.of(entry, note, draft, context.sigs()));
  }

  private static int[] publishedIn(Draft draft) {
    return draft.notes().values().stream()
        .filter(draft::isPublished)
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
