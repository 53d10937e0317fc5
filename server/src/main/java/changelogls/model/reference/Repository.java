package changelogls.model.reference;

import java.util.Locale;

/**
 * A repository on a forge.
 *
 * @param url as the file writes it
 * @param host in lower case; empty for a relative URL
 * @param path {@code owner/name} in lower case; deeper on GitLab
 */
public record Repository(String url, String host, String path) {
  public static final String GITHUB = "https://github.com";

  /** Nearly every link has the repository of the link before it, so they share one value. */
  private static volatile Repository latest = new Repository("", "", "");

  /** From a URL, or from {@code owner/name} on GitHub. */
  public static Repository named(String name) {
    String url = name.contains("://") ? name : GITHUB + "/" + name;
    return ofUrl(url.replaceFirst("(\\.git)?/?$", ""));
  }

  static Repository at(String source, int start, int end) {
    Repository known = latest;
    if (known.url.length() != end - start || !source.startsWith(known.url, start)) {
      known = ofUrl(source.substring(start, end));
      latest = known;
    }
    return known;
  }

  private static Repository ofUrl(String url) {
    String lower = url.toLowerCase(Locale.ROOT);
    int hostStart = lower.indexOf("://") + 3;
    int hostEnd = lower.indexOf('/', hostStart);
    if (hostStart < 3 || hostEnd < 0) {
      return new Repository(url, "", lower);
    }
    String host = lower.substring(hostStart, hostEnd);
    // GitHub's redirect hosts serve the same pages without leaving a back-reference.
    boolean alias = host.endsWith(".github.com") || host.equals("togithub.com");
    return new Repository(url, alias ? "github.com" : host, lower.substring(hostEnd + 1));
  }

  /** {@code host/owner/name}: equal for every spelling of one repository's URL. */
  public String id() {
    return host + "/" + path;
  }

  public boolean sameAs(Repository other) {
    return host.equals(other.host) && path.equals(other.path);
  }

  public boolean isOnGitHub() {
    return host.equals("github.com");
  }

  public boolean isOnGitLab() {
    return host.contains("gitlab");
  }

  /** The page of a number. GitHub and Forgejo lead from an issue's address to a PR and back. */
  public String urlOf(int number, boolean mergeRequest) {
    String route =
        mergeRequest
            ? "/-/merge_requests/"
            : isOnGitLab() ? "/-/issues/" : isOnGitHub() ? "/pull/" : "/issues/";
    return url + route + number;
  }

  /** The scheme and host as written, such as {@code https://github.com}. */
  public String site() {
    int hostEnd = url.indexOf('/', url.indexOf("://") + 3);
    return host.isEmpty() ? GITHUB : url.substring(0, hostEnd);
  }
}
