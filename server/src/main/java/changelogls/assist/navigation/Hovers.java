package changelogls.assist.navigation;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.facts.sigs.Sig;
import changelogls.index.FileRange;
import changelogls.index.NamedSpan;
import changelogls.index.Sighting;
import changelogls.index.Subject;
import changelogls.index.Summary;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.PassageWords;
import changelogls.model.reference.Reference;
import changelogls.text.Span;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the workspace and the facts say of the PR, person or SIG under the cursor. */
public final class Hovers {
  private static final int MAX_EXCERPT_LENGTH = 110;

  private Hovers() {}

  public static @Nullable HoverCard at(OpenChangelog opened, int offset) {
    Cursor cursor = Cursor.at(opened.changelog(), offset);
    NamedSpan named = NamedSpan.at(cursor.passage(), cursor.local());
    if (named == null) {
      return null;
    }
    Span span = named.span().shift(cursor.origin());
    if (named.mention() instanceof Reference reference) {
      return PullRequestHover.of(opened, reference, opened.subjectOf(named), span);
    }
    return named.mention() == null
        ? ofSig(opened, named, span)
        : ofPerson(opened, named.subject(), span);
  }

  private static HoverCard ofPerson(OpenChangelog opened, Subject person, Span span) {
    HoverCard card = new HoverCard(span, person.label());
    for (Sig sig : opened.sigs().current()) {
      boolean chair = sig.chairs().stream().anyMatch(person.name()::equalsIgnoreCase);
      if (chair || sig.techLeads().stream().anyMatch(person.name()::equalsIgnoreCase)) {
        card.paragraph((chair ? "Chair" : "Tech lead") + " of SIG " + sig.name());
      }
    }
    List<Sighting> here = credited(person, List.of(opened.summary().get()));
    card.list(
        count(here.size()) + " in this file:",
        here,
        sighting -> excerpt(opened.changelog(), sighting));
    addCountElsewhere(card, opened, person);
    return card;
  }

  private static @Nullable HoverCard ofSig(OpenChangelog opened, NamedSpan named, Span span) {
    Sig sig = opened.sigs().find(named.subject().name());
    if (sig == null) {
      return null;
    }
    HoverCard card = new HoverCard(span, "SIG " + sig.name());
    int entries = credited(named.subject(), List.of(opened.summary().get())).size();
    String label = "Label sig/" + sig.label() + (sig.retired() ? ", retired. " : ". ");
    card.paragraph(label + count(entries) + " in this file.");
    addCountElsewhere(card, opened, named.subject());
    if (!sig.mission().isEmpty()) {
      card.paragraph(sig.mission());
    }
    if (!sig.chairs().isEmpty()) {
      card.paragraph("Chairs: @" + String.join(", @", sig.chairs()));
    }
    return card;
  }

  private static void addCountElsewhere(HoverCard card, OpenChangelog opened, Subject subject) {
    List<Sighting> elsewhere = credited(subject, opened.others().get());
    long files = elsewhere.stream().map(Sighting::file).distinct().count();
    if (files > 0) {
      String where = files + (files == 1 ? " other changelog." : " other changelogs.");
      card.paragraph(count(elsewhere.size()) + " in " + where);
    }
  }

  private static List<Sighting> credited(Subject subject, List<Summary> files) {
    return Sighting.of(subject, files).stream()
        .filter(sighting -> sighting.occurrence().credited())
        .toList();
  }

  static String count(int entries) {
    return entries + (entries == 1 ? " entry" : " entries");
  }

  /** The start of the entry, as it reads, after its release's name. */
  private static String excerpt(Changelog changelog, Sighting sighting) {
    FileRange place = sighting.place();
    int offset = changelog.text().offset(place.line(), place.column());
    Entry entry = changelog.entryAt(offset);
    while (entry != null && entry.parent() != null && entry.credit() == null) {
      entry = entry.parent();
    }
    String text = entry == null ? "" : PassageWords.visibleText(entry.head());
    String name = sighting.release().name();
    return (name.isEmpty() ? "" : name + ": ")
        + StringUtils.abbreviate(text, "…", MAX_EXCERPT_LENGTH);
  }
}
