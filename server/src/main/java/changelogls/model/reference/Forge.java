package changelogls.model.reference;

import changelogls.text.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A kind of site that hosts repositories: how it shows a pull request, and what it writes into the
 * commit that merges one.
 *
 * <p>To read one more forge's merges, add a constant with its messages. Its URLs are known once
 * {@link #ofHost}, {@link #ofRoute} and {@link Target}'s routes name it.
 */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum Forge {
  GITHUB(
      "#",
      "/pull/",
      // The other two openings are those of the merge bot bors.
      "(?:Merge pull request|Auto merge of|Rollup merge of) #(?<number>\\d{1,9}) (?:from|-) "
          + "(?:(?<owner>[^/:\\s]++)[/:])?(?<branch>[^,\\s]*+).*"),
  /** It names the merge request at the end of the message: see {@link #MERGE_TRAILER}. */
  GITLAB("!", "/-/merge_requests/"),
  /** Forgejo too. A project with an outside issue tracker gets {@code !12} in its messages. */
  GITEA("#", "/pulls/", "Merge pull request '(?<title>.*)' \\([#!](?<number>\\d{1,9})\\) from .*"),
  /** Bitbucket Cloud, and then the present and the former message of Bitbucket Data Center. */
  BITBUCKET(
      "#",
      "/pull-requests/",
      "Merged in (?<branch>\\S++) \\(pull request #(?<number>\\d{1,9})\\)",
      "Pull request #(?<number>\\d{1,9}): (?<title>.*)",
      "Merge pull request #(?<number>\\d{1,9}) in \\S++ from (?<branch>\\S++) to .*"),
  AZURE_DEVOPS(
      "!",
      "/pullrequest/",
      "Merged PR (?<number>\\d{1,9}): (?<title>.*)",
      "Merge pull request (?<number>\\d{1,9}) from (?<branch>\\S++) into .*"),
  /** A host whose name and addresses have not shown what it runs. */
  UNKNOWN("#", "/pull/");

  /** A line of GitLab's message. The groups are the project's path or URL, and the number. */
  public static final String MERGE_TRAILER =
      "^See merge request (\\S*?)(?:!|(?:/-)?/merge_requests/)(\\d{1,9})\\r?$";

  /** A line of GitHub's or GitLab's revert. The groups are the project's path and the number. */
  public static final String REVERT_TRAILER =
      "^(?:Reverts|This reverts merge request) ([\\w./-]*+)[#!](\\d{1,9})\\.?\\r?$";

  /** The pages of a repository that a number can rightly lead to, besides PRs and issues. */
  private static final String OTHER_GITHUB_PAGES =
      "actions|blob|commits?|compare|discussions|labels|milestones?|projects|releases|runs"
          + "|security|tags|tree|wiki";

  /** Where a compare URL names the older and the newer end of its range. */
  public record Range(Span from, Span to) {}

  private final String sigil;
  private final String pullRoute;
  private final List<String> mergeSubjects;

  Forge(String sigil, String pullRoute, String... mergeSubjects) {
    this.sigil = sigil;
    this.pullRoute = pullRoute;
    this.mergeSubjects = List.of(mergeSubjects);
  }

  /** What stands before the number of a pull request. */
  public String sigil() {
    return sigil;
  }

  String pullRoute() {
    return pullRoute;
  }

  /**
   * Patterns for the first line of a merge commit. Each has the group {@code number}, and may have
   * {@code title}, {@code owner} and {@code branch}.
   */
  public List<String> mergeSubjects() {
    return mergeSubjects;
  }

  /** A quick test that every subject passes which one of the {@link #mergeSubjects} matches. */
  public static boolean mayBeMerge(String subject) {
    return subject.startsWith("Merge")
        || subject.startsWith("Pull request ")
        || subject.contains(" merge of #");
  }

  /** Whether an issue and a pull request can have the same number. */
  public boolean numbersIssuesApart() {
    return this == GITLAB || this == BITBUCKET || this == AZURE_DEVOPS;
  }

  public Forge or(Forge other) {
    return this == UNKNOWN ? other : this;
  }

  /** The forge that a host's name shows. Companies tend to name the host after the product. */
  static Forge ofHost(String host) {
    String name = host.substring(0, host.indexOf('.') + 1);
    // The sites github.blog and github.io host no repositories.
    boolean company = host.indexOf('.', name.length()) > 0;
    if (host.equals("github.com")
        || host.endsWith(".ghe.com")
        || (company && name.equals("github."))) {
      return GITHUB;
    } else if (name.contains("gitlab")) {
      return GITLAB;
    } else if (host.equals("codeberg.org") || name.equals("gitea.") || name.equals("forgejo.")) {
      return GITEA;
    } else if (name.equals("bitbucket.")) {
      return BITBUCKET;
    }
    return host.equals("dev.azure.com") ? AZURE_DEVOPS : UNKNOWN;
  }

  /** The forge that alone uses this segment of a URL's path. */
  static Forge ofRoute(String segment) {
    return switch (segment) {
      case "pull" -> GITHUB;
      case "-", "merge_requests" -> GITLAB;
      case "pulls" -> GITEA;
      case "pull-requests", "branches" -> BITBUCKET;
      case "pullrequest", "branchCompare" -> AZURE_DEVOPS;
      default -> UNKNOWN;
    };
  }

  /** Whether a URL that a number links to, and that names no pull request or issue, is broken. */
  public static boolean leadsNowhere(String url) {
    for (Forge forge : values()) {
      if (url.endsWith(forge.pullRoute.replace("/-/", "/")) || url.endsWith("/issues/")) {
        return true;
      }
    }
    // Other trackers have other URLs, so only those that are meant for GitHub can be judged.
    int host = url.indexOf("github.com/");
    if (host < 0) {
      return false;
    } else if (!url.startsWith("https://") && !url.startsWith("http://")) {
      return true;
    }
    String[] path = url.substring(host).split("[/?#]", 5);
    boolean otherPage =
        path[1].equals("advisories")
            || (path.length > 3 && (path[1].equals("orgs") || path[3].matches(OTHER_GITHUB_PAGES)));
    return !otherPage && !url.contains("?") && url.charAt(host - 1) == '/';
  }

  /** The range that a URL compares, or null if it is no compare URL. */
  public static @Nullable Range rangeIn(String url) {
    if (url.contains("/branchCompare?")) {
      return inQuery(url, "baseVersion=GT", "targetVersion=G[TB]");
    }
    int route = url.indexOf("/compare/");
    if (route < 0) {
      return null;
    }
    if (url.contains("sourceBranch=")) {
      String ref = "Branch=(?:refs(?:/|%2F)(?:tags|heads)(?:/|%2F))?";
      return inQuery(url, "target" + ref, "source" + ref);
    }
    int start = route + "/compare/".length();
    int end = endOf(url, start, "?#");
    int dots = url.indexOf("..", start);
    int gap = dots >= 0 ? dots : Math.max(url.indexOf("%0D", start), url.indexOf("%0d", start));
    if (gap < 0 || gap >= end) {
      return null;
    }
    Span first = new Span(start, gap);
    Span second = new Span(gap + (dots < 0 || url.startsWith("...", gap) ? 3 : 2), end);
    // Bitbucket Cloud names the newer end first, and never writes three dots.
    boolean newerFirst =
        dots < 0
            || (!url.startsWith("...", gap)
                && (url.contains("/branches/compare/") || url.contains("//bitbucket.org/")));
    return newerFirst ? new Range(second, first) : new Range(first, second);
  }

  private static @Nullable Range inQuery(String url, String fromName, String toName) {
    Span from = valueAfter(url, fromName);
    Span to = valueAfter(url, toName);
    return from == null || to == null ? null : new Range(from, to);
  }

  private static @Nullable Span valueAfter(String url, String name) {
    Matcher found = Pattern.compile("[?&]" + name).matcher(url);
    return found.find() ? new Span(found.end(), endOf(url, found.end(), "&#")) : null;
  }

  /** The offset of the first of the {@code stops} from {@code start} on, or else the URL's end. */
  public static int endOf(String url, int start, String stops) {
    int end = start;
    while (end < url.length() && stops.indexOf(url.charAt(end)) < 0) {
      end++;
    }
    return end;
  }
}
