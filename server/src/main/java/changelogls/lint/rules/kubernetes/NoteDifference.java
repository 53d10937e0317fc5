package changelogls.lint.rules.kubernetes;

import changelogls.facts.Draft;
import changelogls.facts.sigs.Sig;
import changelogls.facts.sigs.Sigs;
import changelogls.maps.Generator;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How an entry differs from what the generator's next run will write. The JSON holds what its last
 * run wrote, so the side that differs from the JSON was edited since, unless the JSON was edited
 * too.
 *
 * @param note as the JSON has it
 * @param next the note with its maps applied
 * @param text the entry's text, as a map would hold it
 * @param sigs the labels of the entry's SIGs, sorted; none if it has no list, or an unknown name
 * @param sections those in which the next run lists the note
 */
public record NoteDifference(
    Draft.Note note,
    Draft.Note next,
    String text,
    Edited textEdited,
    List<String> sigs,
    Edited sigsEdited,
    List<String> sections,
    boolean jsonIsBehind) {

  /** Where a part of a note was edited, if the entry and the next run disagree on it. */
  public enum Edited {
    NOWHERE,
    IN_DRAFT,
    /** In the map, in the JSON of a note without one, or else by hand in the draft and the JSON. */
    OUTSIDE_DRAFT,
    IN_BOTH;

    private static Edited of(boolean entryIsAsNext, boolean entryIsAsLast, boolean nextIsAsLast) {
      return entryIsAsNext
          ? NOWHERE
          : entryIsAsLast ? OUTSIDE_DRAFT : nextIsAsLast ? IN_DRAFT : IN_BOTH;
    }

    /** Whether saving the entry may undo someone's edit. */
    public boolean isOutsideDraft() {
      return this == OUTSIDE_DRAFT || this == IN_BOTH;
    }
  }

  /** It reads only the entry's own passages, so it can be kept until they are edited. */
  public static NoteDifference of(Entry entry, Draft.Note note, Draft draft, Sigs known) {
    Draft.Note next = draft.afterNextRun(note);
    String text = textOf(entry);
    String written = Generator.comparable(text);
    String coming = Generator.comparable(next.text());
    String inJson = Generator.comparable(note.text());
    String rendered =
        Generator.comparable(Objects.requireNonNullElse(note.renderedText(), note.text()));
    Edited textEdited =
        Edited.of(
            written.equals(coming),
            written.equals(inJson) || written.equals(rendered),
            coming.equals(inJson));
    boolean jsonIsBehind = !written.equals(inJson) || !written.equals(rendered);
    if (textEdited == Edited.NOWHERE && jsonIsBehind && !draft.isMapped(note)) {
      // Both the entry and the JSON's text were edited by hand, and no map keeps that.
      textEdited = Edited.IN_DRAFT;
    }
    List<String> sigs = labelsOf(entry, known);
    List<String> comingSigs = labels(next.sigs(), known);
    List<String> lastSigs = labels(note.sigs(), known);
    return new NoteDifference(
        note,
        next,
        text,
        textEdited,
        sigs,
        Edited.of(
            sigs.isEmpty() || sigs.equals(comingSigs),
            sigs.equals(lastSigs),
            comingSigs.equals(lastSigs)),
        sectionsOf(next),
        jsonIsBehind);
  }

  /** The text of an entry that has a credit, as a map would hold it. */
  public static String textOf(Entry entry) {
    return Generator.textOf(textSpan(entry).shift(-entry.lines().start()).of(entry.source()));
  }

  /** All between the entry's bullet and its credit, relative to the release. */
  static Span textSpan(Entry entry) {
    String head = entry.head().source();
    int marker = Lines.wordEnd(head, entry.head().block().contentStart(), head.length());
    int start = entry.lines().start() + Lines.trimmedStart(head, marker, head.length());
    int end = Objects.requireNonNull(entry.creditSpan()).start();
    return new Span(Math.min(start, end), end);
  }

  /** The generator's section that holds an entry, or null if it is under another heading. */
  public static @Nullable String sectionOf(Entry entry) {
    Section section = entry.section();
    if (section.isUrgentNotes()) {
      return Generator.URGENT;
    }
    Section parent = section.parent();
    return parent != null && parent.key().equals(KubernetesHeadings.CHANGES_BY_KIND)
        ? Generator.sectionTitled(section.title())
        : null;
  }

  /** Whether an entry in this section agrees with both the JSON and the maps. */
  boolean isNoneIn(@Nullable String section) {
    return textEdited == Edited.NOWHERE
        && sigsEdited == Edited.NOWHERE
        && !jsonIsBehind
        && (section == null || sections.contains(section));
  }

  /** Whether the entry was moved. A move that no map can keep does not count. */
  public Edited sectionEdited(Entry entry, Release release) {
    String section = sectionOf(entry);
    if (section == null
        || sections.contains(section)
        || (section.equals(Generator.URGENT) && note.severalKinds())
        || (section.equals(Generator.UNCATEGORIZED) && note.severalKinds())
        || isRepeated(entry, release)) {
      return Edited.NOWHERE;
    }
    List<String> last = sectionsOf(note);
    return Edited.of(false, last.contains(section), last.equals(sections));
  }

  /** An urgent note is often repeated under its kind. */
  private boolean isRepeated(Entry entry, Release release) {
    for (Entry other : release.entries()) {
      if (other.hasKubernetesCredit()
          && other.citations().get(0).number() == note.number()
          && !other.equals(entry)) {
        return true;
      }
    }
    return false;
  }

  private static List<String> sectionsOf(Draft.Note note) {
    return Generator.sections(note.kinds(), note.severalKinds(), note.actionRequired());
  }

  private static List<String> labelsOf(Entry entry, Sigs known) {
    Passage last = entry.last();
    for (String name : last.sigNames()) {
      if (known.find(name) == null) {
        return List.of();
      }
    }
    return labels(last.sigNames(), known);
  }

  private static List<String> labels(List<String> names, Sigs known) {
    TreeSet<String> labels = new TreeSet<>();
    for (String name : names) {
      Sig sig = known.find(name);
      labels.add(sig == null ? name : sig.label());
    }
    return List.copyOf(labels);
  }
}
