package changelogls.facts.github;

import changelogls.config.Json;
import changelogls.facts.CherryPicks;
import changelogls.facts.PullRequest.State;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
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
  private final @Nullable JsonElement repository;
  private final List<JsonElement> errors;

  Reply(String body) {
    JsonElement root = JsonParser.parseString(body).getAsJsonObject();
    repository = Json.at(root, "data.repository");
    errors = Json.list(root, "errors");
  }

  boolean rateLimited() {
    return errors.stream()
        .anyMatch(error -> Json.textOrEmpty(error, "type").startsWith("RATE_LIMIT"));
  }

  boolean hasRepository() {
    return repository instanceof JsonObject;
  }

  /** A private repository looks just like a missing one. */
  boolean repositoryHidden() {
    return !hasRepository()
        && errors.stream()
            .anyMatch(e -> Json.textOrEmpty(e, "type").matches("NOT_FOUND|FORBIDDEN"));
  }

  /** A null is "missing" only if an error says so of that very number. */
  Map<Integer, Answer> answers(Collection<Integer> numbers, Instant now) {
    Set<String> notFound = new HashSet<>();
    Set<String> incomplete = new HashSet<>();
    for (JsonElement error : errors) {
      List<JsonElement> path = Json.list(error, "path");
      if (path.size() >= 2) {
        boolean absent = path.size() == 2 && Json.textOrEmpty(error, "type").equals("NOT_FOUND");
        (absent ? notFound : incomplete).add(path.get(1).getAsString());
      }
    }
    boolean fork = Json.isTrue(repository, "isFork");
    Map<Integer, Answer> answers = new HashMap<>();
    for (int number : numbers) {
      String alias = Query.alias(number);
      Answer.Item item = incomplete.contains(alias) ? null : item(Json.at(repository, alias));
      boolean missing = item == null && notFound.contains(alias);
      answers.put(number, new Answer(now.getEpochSecond(), fork, missing, item));
    }
    return answers;
  }

  private static Answer.@Nullable Item item(@Nullable JsonElement element) {
    if (!(element instanceof JsonObject node)) {
      return null;
    }
    String title = Json.textOrEmpty(node, "title");
    String login = Json.textOrEmpty(node, "author.login");
    String mergedAt = Json.textOrEmpty(node, "mergedAt");
    return new Answer.Item(
        state(node),
        title,
        login.isEmpty() ? null : login,
        Json.textOrEmpty(node, "author.__typename").equals("Bot"),
        CherryPicks.suggestedBy(title)
            || CherryPicks.suggestedBy(Json.textOrEmpty(node, "headRefName")),
        mergedAt.isEmpty() ? null : Instant.parse(mergedAt).getEpochSecond(),
        Json.list(node, "labels.nodes").stream()
            .map(label -> Json.textOrEmpty(label, "name"))
            .filter(label -> label.startsWith("sig/"))
            .map(label -> label.substring("sig/".length()))
            .sorted()
            .toList());
  }

  private static State state(JsonElement node) {
    if (Json.textOrEmpty(node, "__typename").equals("Issue")) {
      return State.ISSUE;
    }
    State state = State.valueOf(Json.textOrEmpty(node, "state"));
    // Projects that apply pull requests by hand close them with the commit that does so.
    boolean landed =
        Json.list(node, "timelineItems.nodes").stream()
            .anyMatch(event -> Json.textOrEmpty(event, "closer.__typename").equals("Commit"));
    return state == State.CLOSED && landed ? State.MERGED : state;
  }
}
