package changelogls.facts.github;

import changelogls.facts.CherryPicks;
import changelogls.facts.PullRequest.State;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParser;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A GraphQL reply. Its methods throw unchecked exceptions if it has the wrong shape. */
final class Reply {
  private final JsonElement repository;
  private final List<JsonElement> errors;

  Reply(String body) {
    JsonElement root = JsonParser.parseString(body).getAsJsonObject();
    repository = at(root, "data", "repository");
    errors = list(at(root, "errors"));
  }

  boolean rateLimited() {
    return errors.stream().anyMatch(error -> text(error, "type").startsWith("RATE_LIMIT"));
  }

  boolean hasRepository() {
    return repository.isJsonObject();
  }

  /** A private repository looks just like a missing one. */
  boolean repositoryHidden() {
    return !hasRepository()
        && errors.stream().anyMatch(e -> text(e, "type").matches("NOT_FOUND|FORBIDDEN"));
  }

  /** A null is "missing" only if an error says so of that very number. */
  Map<Integer, Answer> answers(Collection<Integer> numbers, Instant now) {
    Set<String> notFound = new HashSet<>();
    Set<String> incomplete = new HashSet<>();
    for (JsonElement error : errors) {
      List<JsonElement> path = list(at(error, "path"));
      if (path.size() >= 2) {
        boolean absent = path.size() == 2 && text(error, "type").equals("NOT_FOUND");
        (absent ? notFound : incomplete).add(path.get(1).getAsString());
      }
    }
    boolean fork = text(repository, "isFork").equals("true");
    Map<Integer, Answer> answers = new HashMap<>();
    for (int number : numbers) {
      String alias = Query.alias(number);
      Answer.Item item = incomplete.contains(alias) ? null : item(at(repository, alias));
      boolean missing = item == null && notFound.contains(alias);
      answers.put(number, new Answer(now.getEpochSecond(), fork, missing, item));
    }
    return answers;
  }

  private static Answer.@Nullable Item item(JsonElement node) {
    if (!node.isJsonObject()) {
      return null;
    }
    String title = text(node, "title");
    String login = text(node, "author", "login");
    String mergedAt = text(node, "mergedAt");
    return new Answer.Item(
        state(node),
        title,
        login.isEmpty() ? null : login,
        text(node, "author", "__typename").equals("Bot"),
        CherryPicks.suggestedBy(title) || CherryPicks.suggestedBy(text(node, "headRefName")),
        mergedAt.isEmpty() ? null : Instant.parse(mergedAt).getEpochSecond(),
        list(at(node, "labels", "nodes")).stream()
            .map(label -> text(label, "name"))
            .filter(label -> label.startsWith("sig/"))
            .map(label -> label.substring("sig/".length()))
            .sorted()
            .toList());
  }

  private static State state(JsonElement node) {
    if (text(node, "__typename").equals("Issue")) {
      return State.ISSUE;
    }
    State state = State.valueOf(text(node, "state"));
    // Projects that apply pull requests by hand close them with the commit that does so.
    boolean landed =
        list(at(node, "timelineItems", "nodes")).stream()
            .anyMatch(event -> text(event, "closer", "__typename").equals("Commit"));
    return state == State.CLOSED && landed ? State.MERGED : state;
  }

  private static JsonElement at(JsonElement start, String... path) {
    JsonElement element = start;
    for (String name : path) {
      JsonElement child = element.isJsonObject() ? element.getAsJsonObject().get(name) : null;
      element = child == null ? JsonNull.INSTANCE : child;
    }
    return element;
  }

  private static String text(JsonElement start, String... path) {
    JsonElement element = at(start, path);
    return element.isJsonPrimitive() ? element.getAsString() : "";
  }

  private static List<JsonElement> list(JsonElement element) {
    return element.isJsonArray() ? element.getAsJsonArray().asList() : List.of();
  }
}
