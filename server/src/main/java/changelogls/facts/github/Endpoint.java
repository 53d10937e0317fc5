package changelogls.facts.github;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The one address that the token is sent to.
 *
 * @param host as it appears in the names of its repositories
 */
record Endpoint(String host, URI graphQl) {
  private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");
  private static final Pattern OWNER_AND_NAME = Pattern.compile("[\\w.-]{1,100}/[\\w.-]{1,100}");

  static Endpoint of(String configured) throws IOException {
    String address = configured.strip().toLowerCase(Locale.ROOT);
    try {
      URI uri = new URI(address.contains("://") ? address : "https://" + address);
      String host = uri.getHost();
      boolean secure = "https".equals(uri.getScheme());
      if (host == null
          || uri.getUserInfo() != null
          || !(secure || ("http".equals(uri.getScheme()) && LOOPBACK.contains(host)))) {
        throw new URISyntaxException("", "not an HTTPS host");
      }
      String site = host.replaceFirst("^(?:www|api)\\.", "");
      return site.equals("github.com") || site.endsWith(".ghe.com")
          ? new Endpoint(site, new URI("https://api." + site + "/graphql"))
          : new Endpoint(host, uri.resolve("/api/graphql"));
    } catch (URISyntaxException e) {
      throw new IOException("The GitHub host must be a host name or an https:// address.", e);
    }
  }

  /** The names are those of {@code gh}. A token for github.com never reaches another host. */
  List<String> tokenVariables() {
    return host.equals("github.com")
        ? List.of("GH_TOKEN", "GITHUB_TOKEN")
        : List.of("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN");
  }

  boolean serves(String repository) {
    return repository.startsWith(host + "/")
        && OWNER_AND_NAME.matcher(repository.substring(host.length() + 1)).matches();
  }
}
