package changelogls.assist;

import changelogls.facts.sigs.Sig;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Reference;
import changelogls.text.Span;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the workspace and the facts say of the PR, person or SIG under the cursor. */
public final class Hovers {
  private static final int MAX_EXCERPT_LENGTH = 110;

  private Hovers() {}

  public static @Nullable Card at(Scene scene, int offset) {
    Cursor cursor = Cursor.at(scene.changelog(), offset);
    Named named = cursor == null ? null : Named.at(cursor);
    if (cursor == null || named == null) {
      return null;
    }
    Span span = named.span().shift(cursor.origin());
    if (named.mention() instanceof Reference reference) {
      return PullRequestHover.of(scene, reference, scene.subjectOf(named), span);
    }
    return named.mention() == null
        ? ofSig(scene, named, span)
        : ofPerson(scene, named.subject(), span);
  }

  private static Card ofPerson(Scene scene, Subject person, Span span) {
    Card card = new Card(span, person.label());
    for (Sig sig : scene.sigs().current()) {
      boolean chair = sig.chairs().stream().anyMatch(person.name()::equalsIgnoreCase);
      if (chair || sig.techLeads().stream().anyMatch(person.name()::equalsIgnoreCase)) {
        card.paragraph((chair ? "Chair" : "Tech lead") + " of SIG " + sig.name());
      }
    }
    List<Sighting> here = credited(person, List.of(scene.summary().get()));
    card.list(
        count(here.size()) + " in this file:",
        here,
        sighting -> excerpt(scene.changelog(), sighting));
    addCountElsewhere(card, scene, person);
    return card;
  }

  private static @Nullable Card ofSig(Scene scene, Named named, Span span) {
    Sig sig = scene.sigs().find(named.subject().name());
    if (sig == null) {
      return null;
    }
    Card card = new Card(span, "SIG " + sig.name());
    int entries = credited(named.subject(), List.of(scene.summary().get())).size();
    card.paragraph(
        "Label sig/"
            + sig.label()
            + (sig.retired() ? ", retired. " : ". ")
            + count(entries)
            + " in this file.");
    addCountElsewhere(card, scene, named.subject());
    if (!sig.mission().isEmpty()) {
      card.paragraph(sig.mission());
    }
    if (!sig.chairs().isEmpty()) {
      card.paragraph("Chairs: @" + String.join(", @", sig.chairs()));
    }
    return card;
  }

  private static void addCountElsewhere(Card card, Scene scene, Subject subject) {
    List<Sighting> elsewhere = credited(subject, scene.others().get());
    long files = elsewhere.stream().map(Sighting::file).distinct().count();
    if (files > 0) {
      card.paragraph(
          count(elsewhere.size())
              + " in "
              + files
              + (files == 1 ? " other changelog." : " other changelogs."));
    }
  }

  private static List<Sighting> credited(Subject subject, List<Summary> files) {
    return Sighting.of(subject, files).stream()
        .filter(sighting -> sighting.occurrence().credited())
        .toList();
  }

  private static String count(int entries) {
    return entries + (entries == 1 ? " entry" : " entries");
  }

  /** The start of the entry, as it reads, after its release's name. */
  private static String excerpt(Changelog changelog, Sighting sighting) {
    Place place = sighting.place();
    int offset = changelog.text().offset(place.line(), place.column());
    Entry entry =
        changelog.releaseAt(offset).entryAt(offset - changelog.start(sighting.releaseIndex()));
    while (entry != null && entry.parent() != null && entry.credit() == null) {
      entry = entry.parent();
    }
    String text = entry == null ? "" : entry.head().visibleText();
    String name = sighting.release().name();
    return (name.isEmpty() ? "" : name + ": ")
        + StringUtils.abbreviate(text, "…", MAX_EXCERPT_LENGTH);
  }
}
