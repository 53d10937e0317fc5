package changelogls.facts.github;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.GitHubAccess;
import changelogls.facts.loading.FactSource;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Facts from GitHub's GraphQL API, for repositories on the host that the user configured. */
public final class GitHubSource implements FactSource {
  private record Account(GitHubAccess access, @Nullable Path cacheFolder) {}

  private final InstantSource clock;
  private final Duration timeout;
  private final Map<Account, HostSession> connections = new ConcurrentHashMap<>();

  public GitHubSource() {
    this(Clock.systemUTC(), Duration.ofSeconds(20));
  }

  GitHubSource(InstantSource clock, Duration timeout) {
    this.clock = clock;
    this.timeout = timeout;
  }

  @Override
  public String name() {
    return "pull requests from GitHub";
  }

  @Override
  public boolean appliesTo(FactRequest request) {
    return request.options().gitHub() != null;
  }

  /** Git tells the repository of numbers with no link, and what was merged lately. */
  @Override
  public boolean buildsOnOthers() {
    return true;
  }

  @Override
  public Facts load(FactRequest request, Facts known, Progress progress)
      throws IOException, InterruptedException {
    GitHubAccess access = request.options().gitHub();
    if (access == null) {
      return Facts.NONE;
    }
    Endpoint endpoint = Endpoint.of(access.host());
    HostSession connection =
        connections.computeIfAbsent(
            new Account(access, request.options().cacheFolder()),
            account -> {
              var client = new GitHubClient(endpoint, access, clock, timeout);
              return new HostSession(client, account.cacheFolder, clock);
            });
    return new Lookup(endpoint, connection, request, known, clock.instant()).run(progress);
  }
}
