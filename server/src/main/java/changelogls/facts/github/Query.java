package changelogls.facts.github;

import changelogls.config.Json;
import com.google.gson.JsonObject;
import java.util.Collection;

/** The GraphQL request for some numbers of one repository. */
final class Query {
  private static final String TEMPLATE =
      """
      query ($owner: String!, $name: String!) {
        repository(owner: $owner, name: $name) {
          isFork
      NUMBERS  }
      }

      fragment item on IssueOrPullRequest {
        __typename
        ... on Issue {
          title
          author { __typename login }
        }
        ... on PullRequest {
          title
          author { __typename login }
          state
          mergedAt
          headRefName
          labels(first: 100) { nodes { name } }
          timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) {
            nodes { ... on ClosedEvent { closer { __typename } } }
          }
        }
      }
      """;

  private Query() {}

  static String alias(int number) {
    return "n" + number;
  }

  static String text(Collection<Integer> numbers) {
    StringBuilder fields = new StringBuilder();
    for (int number : numbers) {
      fields.append("    ").append(alias(number));
      fields.append(": issueOrPullRequest(number: ").append(number).append(") { ...item }\n");
    }
    return TEMPLATE.replace("NUMBERS", fields);
  }

  /** Names come from the changelog, so they travel as variables and never as query text. */
  static String body(String repository, Collection<Integer> numbers) {
    String[] hostOwnerName = repository.split("/");
    JsonObject variables = Json.object("owner", hostOwnerName[1], "name", hostOwnerName[2]);
    return Json.object("query", text(numbers), "variables", variables).toString();
  }
}
