package changelogls.facts;

import java.util.Map;

/**
 * How to reach GitHub. Both values must come from the user, never from a repository's file.
 *
 * @param host {@code github.com} or an Enterprise host, with or without {@code https://}
 * @param environment holds the tokens and the settings for a company network
 */
public record GitHubAccess(String host, Map<String, String> environment) {
  /** The value of the first of these variables that has one, or else the empty string. */
  public String variable(Iterable<String> names) {
    for (String name : names) {
      String value = environment.getOrDefault(name, "");
      if (!value.isBlank()) {
        return value.strip();
      }
    }
    return "";
  }

  /** Leaves out the environment, which holds the tokens. */
  @Override
  public String toString() {
    return "GitHubAccess[host=" + host + "]";
  }
}
