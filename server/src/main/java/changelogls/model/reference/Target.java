package changelogls.model.reference;

import changelogls.text.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a reference's URL leads, on any {@link Forge}.
 *
 * @param span the URL
 * @param route the path segment that tells the kind, such as {@code pull}
 * @param number 0 unless {@code id} is the number of a PR or issue
 */
public record Target(
    Span span, Repository repository, Page page, String route, String id, int idStart, int number) {

  /** What the URL shows. */
  public enum Page {
    PULL,
    ISSUE,
    COMMIT,
    COMPARE
  }

  private static final String[] ROUTES = {
    "pull",
    "issues",
    "commit",
    "compare",
    "merge_requests",
    "pulls",
    "pull-requests",
    "commits",
    "pullrequest"
  };

  private record Address(String url, Forge shown, Repository repository) {}

  /** Nearly every link leads to the same repository as the one before, so they share it. */
  private static volatile @Nullable Address latest;

  public Span idSpan() {
    return new Span(idStart, idStart + id.length());
  }

  public Span routeSpan() {
    return new Span(idStart - 1 - route.length(), idStart - 1);
  }

  public Span repositorySpan() {
    return new Span(span.start(), span.start() + repository.url().length());
  }

  public @Nullable String project() {
    return repository.host().isEmpty() ? null : repository.path();
  }

  public boolean isPlaceholder() {
    return number == 0 && (page == Page.PULL || page == Page.ISSUE);
  }

  boolean isMergeRequest() {
    return page == Page.PULL && Forge.ofRoute(route).sigil().equals("!");
  }

  public static @Nullable Target parse(String source, Span url) {
    int segments = source.startsWith("../", url.start()) ? 2 : 0;
    if (segments == 0
        && !source.regionMatches(true, url.start(), "https://", 0, 8)
        && !source.regionMatches(true, url.start(), "http://", 0, 7)) {
      return null;
    }
    // The scheme, the gap after it, the host, an owner and a name come before the route.
    for (int start = url.start(); start < url.end(); segments++) {
      int slash = slashAfter(source, start, url.end());
      for (int i = 0; segments >= 4 && slash < url.end() && i < ROUTES.length; i++) {
        if (ROUTES[i].length() == slash - start && source.startsWith(ROUTES[i], start)) {
          Target target = at(source, url, start, ROUTES[i]);
          if (target != null) {
            return target;
          }
        }
      }
      start = slash + 1;
    }
    return null;
  }

  private static Repository repositoryAt(String url, Forge shown) {
    Address known = latest;
    if (known == null || known.shown != shown || !known.url.equals(url)) {
      known = new Address(url, shown, Repository.at(url, shown));
      latest = known;
    }
    return known.repository;
  }

  static int slashAfter(String source, int start, int end) {
    int slash = source.indexOf('/', start);
    return slash < 0 || slash > end ? Math.max(start, end) : slash;
  }

  private static @Nullable Target at(String source, Span url, int routeStart, String route) {
    Page page =
        switch (route) {
          case "issues" -> Page.ISSUE;
          case "commit", "commits" -> Page.COMMIT;
          case "compare" -> Page.COMPARE;
          default -> Page.PULL;
        };
    int idStart = routeStart + route.length() + 1;
    int idEnd = idStart;
    String stops = page == Page.COMPARE ? "?#" : "?#/.";
    while (idEnd < url.end() && stops.indexOf(source.charAt(idEnd)) < 0) {
      idEnd++;
    }
    String id = source.substring(idStart, idEnd);
    int number = page == Page.PULL || page == Page.ISSUE ? Ids.number(id) : 0;
    boolean valid =
        switch (page) {
          case PULL, ISSUE -> number > 0 || Ids.isPlaceholder(id);
          case COMMIT -> Ids.isHash(id);
          case COMPARE -> id.contains("..");
        };
    if (!valid) {
      return null;
    }
    boolean dashed = source.startsWith("/-/", routeStart - 3);
    String address = source.substring(url.start(), routeStart - (dashed ? 3 : 1));
    // Bitbucket Cloud has its ranges at /branches/compare/.
    if (page == Page.COMPARE && address.endsWith("/branches")) {
      address = address.substring(0, address.lastIndexOf('/'));
    }
    Repository repository = repositoryAt(address, Forge.ofRoute(dashed ? "-" : route));
    // A folder called "issues" inside a GitHub repository is no route.
    if (repository.isOnGitHub()
        && repository.path().indexOf('/') != repository.path().lastIndexOf('/')) {
      return null;
    }
    String normal = page == Page.COMMIT ? id.toLowerCase(Locale.ROOT) : id;
    return new Target(url, repository, page, route, normal, idStart, number);
  }
}
