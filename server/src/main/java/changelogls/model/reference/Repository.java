package changelogls.model.reference;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A repository on a forge. It is read from any of its addresses, and builds the URLs of its pages.
 *
 * @param url its web address, as the file writes it
 * @param host in lower case and without a port, because the web and SSH use different ones; empty
 *     for a relative URL
 * @param path {@code owner/name} in lower case; deeper on GitLab and Azure DevOps
 */
public record Repository(String url, String host, String path, Forge forge) {
  public static final String GITHUB = "https://github.com";
  private static final String GITHUB_HOST = "github.com";

  /** From a web address, or from {@code owner/name} on GitHub. */
  public static Repository named(String name) {
    return at(withoutEnding(name.contains("://") ? name : GITHUB + "/" + name), Forge.UNKNOWN);
  }

  /** From the address of a git remote. Null for a folder on disk. */
  public static @Nullable Repository ofRemote(String address) {
    int scheme = address.indexOf("://");
    String rest = address.substring(scheme < 0 ? 0 : scheme + 3);
    int hostEnd = Forge.endOf(rest, 0, scheme < 0 ? ":/" : "/");
    // The user and the password are dropped, since the result is written into changelogs.
    String site = rest.substring(rest.lastIndexOf('@', hostEnd) + 1, hostEnd);
    String path = withoutEnding(rest.substring(hostEnd).replaceFirst("^:?/?", ""));
    // A single letter before the colon is a Windows drive.
    if (site.length() < 2 || !path.contains("/") || (scheme < 0 && rest.charAt(hostEnd) != ':')) {
      return null;
    }
    boolean web = scheme > 0 && address.startsWith("http");
    site = web ? site : site.replaceFirst("^(?:ssh|altssh)\\.", "").replaceFirst(":\\d*$", "");
    Forge shown = Forge.UNKNOWN;
    if (site.equals("dev.azure.com") && path.startsWith("v3/")) {
      path = path.substring(3).replaceFirst("/([^/]+)$", "/_git/$1");
    } else if (web && path.matches("scm/[^/]+/[^/]+")) {
      path = path.replaceFirst("scm/([^/]+)/", "projects/$1/repos/");
      shown = Forge.BITBUCKET;
    }
    return at((web ? address.substring(0, scheme) : "https") + "://" + site + "/" + path, shown);
  }

  /** From the page of a tag, a release or a range. Null for any other URL. */
  public static @Nullable Repository ofReleasePage(String url) {
    // The scheme, the gap after it, the host, an owner and a name come before the route.
    String[] segments = url.split("[/?#]");
    for (int i = 0, start = 0; url.startsWith("http") && i < segments.length; i++) {
      String route = segments[i];
      String next = i + 1 < segments.length ? segments[i + 1] : "";
      boolean onlyOnForges =
          switch (route) {
            case "-", "compare", "branchCompare" -> true;
            case "branches" -> next.equals("compare");
            case "releases" -> next.equals("tag");
            default -> false;
          };
      if (i >= 5 && (onlyOnForges || hostOf(url).equals(GITHUB_HOST))) {
        return at(url.substring(0, start - 1), Forge.ofRoute(route));
      }
      start += route.length() + 1;
    }
    return null;
  }

  /**
   * @param shown the forge that the rest of the URL shows, which counts for more than a host's name
   */
  static Repository at(String url, Forge shown) {
    int hostEnd = url.indexOf('/', url.indexOf("://") + 3);
    if (!url.contains("://") || hostEnd < 0) {
      return new Repository(url, "", url.toLowerCase(Locale.ROOT), shown);
    }
    String host = hostOf(url);
    String path = url.substring(hostEnd + 1).toLowerCase(Locale.ROOT);
    // GitHub's redirect hosts serve the same pages without leaving a back-reference.
    if (host.equals(GITHUB_HOST) || host.endsWith(".github.com") || host.equals("togithub.com")) {
      return new Repository(url, GITHUB_HOST, path, Forge.GITHUB);
    }
    // Azure DevOps and Bitbucket Data Center add words that their SSH addresses lack.
    if (path.contains("/_git/")) {
      return new Repository(url, host, path.replace("/_git/", "/"), Forge.AZURE_DEVOPS);
    } else if (path.startsWith("projects/") && path.contains("/repos/")) {
      path = path.substring("projects/".length()).replace("/repos/", "/");
      return new Repository(url, host, path, Forge.BITBUCKET);
    }
    return new Repository(url, host, path, shown.or(Forge.ofHost(host)));
  }

  /** The host of a web address, in lower case, without {@code www.} and without a port. */
  public static String hostOf(String url) {
    int start = url.indexOf("://") + 3;
    if (start < 3) {
      return "";
    }
    start += url.regionMatches(true, start, "www.", 0, 4) ? 4 : 0;
    return url.substring(start, Forge.endOf(url, start, ":/")).toLowerCase(Locale.ROOT);
  }

  private static String withoutEnding(String address) {
    String bare = address.endsWith("/") ? address.substring(0, address.length() - 1) : address;
    return bare.endsWith(".git") ? bare.substring(0, bare.length() - ".git".length()) : bare;
  }

  /** {@code host/owner/name}: equal for every spelling of one repository's address. */
  public String id() {
    return host + "/" + path;
  }

  public boolean sameAs(Repository other) {
    return host.equals(other.host) && path.equals(other.path);
  }

  /** Whether both have one name after the owner's, as a fork and its parent usually do. */
  public boolean isNamedLike(Repository other) {
    return path.endsWith("/" + other.path.substring(other.path.lastIndexOf('/') + 1));
  }

  /** Whether it is on github.com itself. */
  public boolean isOnGitHub() {
    return host.equals(GITHUB_HOST);
  }

  /** The same repository, on the given forge if its own addresses showed none. */
  public Repository orOn(Forge known) {
    return new Repository(url, host, path, forge.or(known));
  }

  /** Another repository of the same site. */
  public Repository sibling(String otherPath) {
    return at(site() + "/" + otherPath, forge);
  }

  public String pullUrl(String number) {
    return url + forge.pullRoute() + number;
  }

  /**
   * Where {@code #12} or {@code !12} leads. GitHub and Gitea lead from an issue to a PR and back.
   */
  public String urlOf(int number, boolean mergeRequest) {
    if (mergeRequest) {
      return orOn(Forge.GITLAB).pullUrl(Integer.toString(number));
    }
    return switch (forge) {
      case GITHUB, BITBUCKET -> pullUrl(Integer.toString(number));
      case GITLAB -> url + "/-/issues/" + number;
      case AZURE_DEVOPS -> url.replaceFirst("/_git/.*", "") + "/_workitems/edit/" + number;
      case GITEA, UNKNOWN -> url + "/issues/" + number;
    };
  }

  /** The scheme and host as written, such as {@code https://github.com}. */
  public String site() {
    int hostEnd = url.indexOf('/', url.indexOf("://") + 3);
    return host.isEmpty() ? GITHUB : url.substring(0, hostEnd);
  }
}
