package changelogls.facts;

/**
 * Where the token may be sent. Both values must come from the user, never from a repository's file.
 *
 * @param host {@code github.com} or an Enterprise host, with or without {@code https://}
 * @param token empty if the user has none, which is reported as a failure
 */
public record GitHubAccess(String host, String token) {
  public GitHubAccess {
    token = token.strip();
  }

  @Override
  public String toString() {
    return "GitHubAccess[host=" + host + "]";
  }
}
