package changelogls.facts.draft;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import changelogls.facts.Draft;
import changelogls.facts.PrId;
import changelogls.maps.MapFolder;
import changelogls.model.reference.Repository;
import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The file that the Kubernetes release-notes generator writes. */
final class DraftJson {
  record JsonNote(
      @Nullable String text,
      @Nullable String author,
      @Nullable String prUrl,
      @Nullable List<String> sigs,
      @Nullable List<String> kinds,
      boolean actionRequired,
      boolean doNotPublish,
      boolean duplicateKind,
      boolean isMapped,
      @Nullable String markdown,
      int prNumber) {

    Optional<String> repository() {
      int end = prUrl == null ? -1 : prUrl.lastIndexOf("/pull/");
      return prUrl == null || end < 0
          ? Optional.empty()
          : Optional.ofNullable(Repository.ofRemote(prUrl.substring(0, end))).map(Repository::id);
    }
  }

  private DraftJson() {}

  static Draft read(String json, MapFolder maps) throws IOException {
    Map<Integer, JsonNote> items = parse(json);
    NavigableMap<Integer, Draft.Note> notes = new TreeMap<>();
    for (Map.Entry<Integer, JsonNote> entry : items.entrySet()) {
      JsonNote item = entry.getValue();
      if (item == null || item.text == null) {
        throw new IOException("The note " + entry.getKey() + " has no text");
      }
      // In files edited by hand the key can be mistyped, so the field counts first.
      int number = item.prNumber > 0 ? item.prNumber : entry.getKey();
      String author = item.author == null || item.author.isBlank() ? null : item.author;
      notes.put(
          number,
          new Draft.Note(
              number,
              item.text,
              author,
              labels(item.sigs),
              labels(item.kinds),
              item.actionRequired,
              item.doNotPublish,
              item.duplicateKind,
              item.isMapped,
              Objects.requireNonNullElse(item.markdown, "")));
    }
    return new Draft(
        repositoryOf(items.values()), Collections.unmodifiableNavigableMap(notes), json, maps);
  }

  private static Map<Integer, JsonNote> parse(String json) throws IOException {
    try {
      Map<Integer, JsonNote> items =
          new GsonBuilder()
              .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
              .create()
              .fromJson(json, new TypeToken<Map<Integer, JsonNote>>() {});
      if (items == null) {
        throw new IOException("The file is empty");
      }
      return items;
    } catch (JsonParseException e) {
      // Gson's own message goes on with advice for programmers.
      Matcher place = Pattern.compile("at line \\d+").matcher(String.valueOf(e.getMessage()));
      throw new IOException("It has a mistake" + (place.find() ? " " + place.group() : ""), e);
    }
  }

  private static List<String> labels(@Nullable List<String> labels) {
    return labels == null
        ? List.of()
        : labels.stream().filter(Objects::nonNull).distinct().sorted().toList();
  }

  private static String repositoryOf(Collection<JsonNote> items) {
    return items.stream()
        .flatMap(item -> item.repository().stream())
        .collect(groupingBy(repository -> repository, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(PrId.OWN);
  }
}
