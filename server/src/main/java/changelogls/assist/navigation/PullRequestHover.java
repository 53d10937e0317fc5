package changelogls.assist.navigation;

import changelogls.assist.OpenChangelog;
import changelogls.facts.Author;
import changelogls.facts.Draft;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.index.ReleaseSummary;
import changelogls.index.Sighting;
import changelogls.index.Subject;
import changelogls.index.Summary;
import changelogls.model.reference.Reference;
import changelogls.model.release.Version;
import changelogls.text.Position;
import changelogls.text.Span;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A PR's facts, the first release on each line that shipped it, and its other places. */
final class PullRequestHover {
  private PullRequestHover() {}

  static HoverCard of(OpenChangelog opened, Reference reference, Subject subject, Span span) {
    PrId id = opened.idOf(opened.changelog().passageAt(span.start()), reference);
    PullRequest known = id == null ? null : opened.facts().pullRequest(id).orElse(null);
    String title = known == null || known.title() == null ? "" : " " + known.title();
    HoverCard card = new HoverCard(span, subject.label() + title);
    if (known != null) {
      card.paragraph(describe(known));
    }
    Draft.Note note = id == null ? null : opened.facts().draftNote(id).orElse(null);
    if (note != null) {
      NoteHover.addTo(card, note, opened.facts().draft().orElseThrow());
    }
    Summary own = opened.summary().get();
    List<Sighting> all = Sighting.of(subject, opened.allSummaries());
    List<String> first = firstOnEachLine(all);
    if (!first.isEmpty()) {
      card.paragraph("First shipped in " + String.join(", ", first) + ".");
    }
    Position here = opened.changelog().text().position(span.start());
    List<Sighting> others =
        all.stream()
            .filter(one -> !one.file().equals(own) || !one.place().start().equals(here))
            .toList();
    card.list("Also in:", others, sighting -> where(sighting, own));
    if (others.isEmpty()) {
      card.paragraph("It appears nowhere else in the workspace's changelogs.");
    }
    return card;
  }

  private static String describe(PullRequest pr) {
    String state =
        switch (pr.state()) {
          case OPEN -> "Open pull request";
          case MERGED ->
              "Merged"
                  + (pr.mergedAt() == null
                      ? ""
                      : " on " + LocalDate.ofInstant(pr.mergedAt(), ZoneOffset.UTC));
          case CLOSED -> "Closed without being merged";
          case ISSUE -> "An issue";
        };
    Author author = pr.author();
    boolean named = author.name() != null && author.certainty() == Author.Certainty.GUESS;
    String by = author.login() != null && !named ? "@" + author.login() : author.name();
    return state + (by == null ? "" : ", by " + by) + ".";
  }

  private static List<String> firstOnEachLine(List<Sighting> sightings) {
    Map<Version, String> shipped = new TreeMap<>();
    for (Sighting sighting : sightings) {
      ReleaseSummary release = sighting.release();
      if (sighting.occurrence().credited() && !release.pending() && release.version() != null) {
        shipped.putIfAbsent(release.version(), release.name());
      }
    }
    Map<String, String> byLine = new LinkedHashMap<>();
    shipped.forEach((version, name) -> byLine.putIfAbsent(version.line(), name));
    return List.copyOf(byLine.values());
  }

  private static String where(Sighting sighting, Summary own) {
    String release = sighting.release().name();
    String section = sighting.occurrence().section();
    List<String> parts =
        new ArrayList<>(
            List.of(release, section.contains(release) && !release.isEmpty() ? "" : section));
    parts.add(
        (sighting.file().equals(own) ? "" : sighting.file().fileName + " ")
            + "line "
            + (sighting.place().line() + 1));
    parts.removeIf(String::isEmpty);
    return String.join(", ", parts);
  }
}
