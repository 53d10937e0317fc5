package changelogls.assist.maps;

import changelogls.facts.Draft;
import changelogls.lint.Context;
import changelogls.lint.rules.kubernetes.NoteDifference;
import changelogls.lint.rules.kubernetes.NoteDifference.Edited;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.maps.Generator;
import changelogls.maps.MapKey;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of a draft, compared with its note. */
public record DraftEntry(
    Release release, CreditedPr credited, NoteDifference difference, Edited sectionEdited) {

  /** The parts of an entry that can be saved, by their keys. Its kinds stand for its section. */
  public static final List<MapKey> PARTS = List.of(MapKey.TEXT, MapKey.SIGS, MapKey.KINDS);

  /** The entries that have a note in the JSON. */
  public static List<DraftEntry> allIn(Changelog changelog, Context context) {
    List<DraftEntry> all = new ArrayList<>();
    for (Release release : changelog.releases()) {
      for (Entry entry : release.entries()) {
        DraftEntry compared = of(release, entry, context);
        if (compared != null) {
          all.add(compared);
        }
      }
    }
    return all;
  }

  /** Null unless the offset is in an entry that has a note in the JSON. */
  public static @Nullable DraftEntry at(Changelog changelog, int offset, Context context) {
    Entry entry = changelog.entryAt(offset);
    return entry == null ? null : of(changelog.releaseAt(offset), entry.outermost(), context);
  }

  private static @Nullable DraftEntry of(Release release, Entry entry, Context context) {
    Draft draft = context.facts().draft().orElse(null);
    CreditedPr credited =
        entry.parent() == null && entry.hasKubernetesCredit()
            ? CreditedPr.only(release, entry, context)
            : null;
    Draft.Note note =
        draft == null || credited == null ? null : draft.note(credited.id()).orElse(null);
    if (draft == null || credited == null || note == null) {
      return null;
    }
    NoteDifference difference = NoteDifference.of(entry, note, draft, context.sigs());
    return new DraftEntry(release, credited, difference, difference.sectionEdited(entry, release));
  }

  public int number() {
    return difference.note().number();
  }

  public Edited edited(MapKey part) {
    return switch (part) {
      case TEXT -> difference.textEdited();
      case SIGS -> difference.sigsEdited();
      default -> sectionEdited;
    };
  }

  /** Equal for two entries that say the same in one of the {@link #PARTS}. */
  public String written(MapKey part) {
    return switch (part) {
      case TEXT -> Generator.comparable(difference.text());
      case SIGS -> String.join(" ", difference.sigs());
      default -> credited.entry().section().key();
    };
  }

  /** Whether the next run would change the entry, or the JSON is behind it. */
  public boolean differs() {
    return difference.jsonIsBehind() || edits().stream().anyMatch(part -> part != Edited.NOWHERE);
  }

  /** Whether saving all of it may undo an edit in the map or the JSON. */
  boolean wasEditedOutsideDraft() {
    return edits().stream().anyMatch(Edited::isOutsideDraft);
  }

  /** Whether another entry gives the same note another text, so that only one can be saved. */
  boolean hasRival() {
    String own = Generator.comparable(difference.text());
    for (Entry other : release.entries()) {
      if (other.parent() == null
          && other.hasKubernetesCredit()
          && other.citations().get(0).number() == number()
          && !Generator.comparable(NoteDifference.textOf(other)).equals(own)) {
        return true;
      }
    }
    return false;
  }

  private List<Edited> edits() {
    return PARTS.stream().map(this::edited).toList();
  }
}
