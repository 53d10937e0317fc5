package changelogls.cli.report;

import changelogls.cli.terminal.ControlCharacters;
import changelogls.config.Json;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Reference;
import changelogls.model.release.DateLine;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Version;
import changelogls.model.style.SectionNames;
import changelogls.syntax.Link;
import changelogls.write.EntryText;
import changelogls.write.Template;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One release as data, for scripts. */
public final class ReleaseJson {
  private final Changelog changelog;
  private final Release release;

  /** By the index of their passages. Empty unless the file has labels in place of headings. */
  private final NavigableMap<Integer, String> labels = new TreeMap<>();

  public ReleaseJson(Changelog changelog, Release release) {
    this.changelog = changelog;
    this.release = release;
    if (!changelog.style().sections().labels().isEmpty()) {
      SectionNames.labelsIn(release).forEach((label, index) -> labels.put(index, label));
    }
  }

  /** On one line. It includes {@code notes}, which is the release's Markdown. */
  public String with(String notes) {
    Version version = release.version();
    JsonObject json =
        Json.object(
            "package", release.packageName().isEmpty() ? null : release.packageName(),
            "version", version == null ? null : version.written(),
            "date", Objects.toString(day(), null),
            "pending", release.isPending(),
            "url", release.url(changelog.definitions()));
    JsonArray sections = new JsonArray();
    for (Section section : release.sections()) {
      Map<String, JsonArray> lists = new LinkedHashMap<>();
      for (Entry entry : section.entries()) {
        if (!Template.isPlaceholder(release, entry.firstIndex())) {
          lists.computeIfAbsent(titleOf(entry), title -> new JsonArray()).add(entry(entry));
        }
      }
      lists.forEach(
          (title, entries) ->
              sections.add(
                  Json.object("title", title.isEmpty() ? null : title, "entries", entries)));
    }
    json.add("sections", sections);
    addMentions(json, release.entries().stream().filter(entry -> entry.parent() == null).toList());
    json.addProperty("notes", notes);
    return ControlCharacters.json(json.toString());
  }

  /** Its heading, or else the line such as "BUG FIXES:" above it. Empty if it has neither. */
  private String titleOf(Entry entry) {
    if (entry.section().level() > 0) {
      return entry.section().title();
    }
    Map.Entry<Integer, String> above = labels.floorEntry(entry.firstIndex());
    return above == null ? "" : above.getValue();
  }

  private JsonObject entry(Entry entry) {
    JsonObject json = Json.object("text", EntryText.withoutBullet(release, entry));
    addMentions(json, List.of(entry));
    return json;
  }

  private void addMentions(JsonObject json, List<Entry> entries) {
    Map<String, JsonObject> references = new LinkedHashMap<>();
    Map<String, String> authors = new LinkedHashMap<>();
    for (Entry entry : entries) {
      for (Passage passage : entry.passages()) {
        for (Reference reference : passage.references()) {
          if (reference.number() > 0 || reference.isCommit()) {
            references.putIfAbsent(
                reference.project() + reference.name(), reference(passage, reference));
          }
        }
        for (Handle author : authorsOf(passage)) {
          authors.putIfAbsent(author.name().toLowerCase(Locale.ROOT), author.name());
        }
      }
    }
    json.add("references", new JsonArray());
    references.values().forEach(json.getAsJsonArray("references")::add);
    json.add("authors", new JsonArray());
    authors.values().forEach(json.getAsJsonArray("authors")::add);
  }

  /** Those in the credit. Where that names nobody, as in "#12: Text, thanks @ada", all handles. */
  private static List<Handle> authorsOf(Passage passage) {
    if (passage.credit() != null && !passage.credit().authors().isEmpty()) {
      return passage.credit().authors();
    }
    return passage.mentions().stream()
        .filter(Handle.class::isInstance)
        .map(Handle.class::cast)
        .toList();
  }

  private JsonObject reference(Passage passage, Reference reference) {
    Link link = reference.link();
    return Json.object(
        "name", reference.name(),
        "number", reference.number() > 0 ? reference.number() : null,
        "url", link == null ? null : changelog.definitions().urlOf(passage, link));
  }

  private @Nullable LocalDate day() {
    for (PlacedRelease placed : changelog.timelineOf(release).all()) {
      if (placed.release().equals(release) && placed.day() != null) {
        return placed.day();
      }
    }
    DateLine line = DateLine.of(release);
    return line == null ? null : line.date().value();
  }
}
