package changelogls.facts.github;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.loading.FactSource.Progress;
import changelogls.model.reference.Repository;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One changelog's questions to GitHub, asked in batches, newest release first. */
final class Lookup {
  private record NumberBatch(String repository, List<Integer> numbers) {}

  private final Endpoint endpoint;
  private final HostSession connection;
  private final Facts known;
  private final Instant start;
  private final String ownRepository;
  private final boolean ownIsLinked;

  /** From each pull request as it is cited to the same with its repository spelled out. */
  private final Map<PrId, PrId> wanted = new LinkedHashMap<>();

  Lookup(
      Endpoint endpoint, HostSession connection, FactRequest request, Facts known, Instant start) {
    this.endpoint = endpoint;
    this.connection = connection;
    this.known = known;
    this.start = start;
    Repository linked = request.own().withoutGit();
    Repository own = known.history().flatMap(History::own).orElse(linked);
    ownIsLinked = own != null && linked != null && own.sameAs(linked);
    ownRepository = own == null ? PrId.OWN : own.id();
    request.releases().forEach(release -> release.cited().forEach(this::want));
    // Completion offers these, and git alone cannot tell their authors and SIGs.
    for (PullRequest recent : known.history().map(History::recentlyMerged).orElse(List.of())) {
      want(PrId.own(recent.number()));
    }
  }

  private void want(PrId cited) {
    boolean own = cited.belongsTo(ownRepository);
    PrId full = own ? new PrId(ownRepository, cited.number()) : cited;
    if (cited.number() > 0 && endpoint.serves(full.repository())) {
      wanted.put(full, full);
      if (own) {
        wanted.put(PrId.own(cited.number()), full);
      }
    }
  }

  Facts run(Progress progress) throws IOException, InterruptedException {
    try {
      for (NumberBatch batch : batches()) {
        progress.publish(facts(true));
        connection.fetch(batch.repository, batch.numbers, progress::working);
      }
    } finally {
      connection.save();
      progress.publish(facts(false));
    }
    if (connection.isHidden(ownRepository)) {
      throw new IOException(
          ownRepository + " is not visible with this token. Its pull requests are not checked.");
    }
    for (PrId pr : wanted.values()) {
      Answer answer = connection.answer(pr);
      if (answer != null && answer.isError()) {
        throw new IOException(
            "GitHub answered with an error for some pull requests of "
                + pr.repository()
                + ", so they are not checked. Make sure that the token may read its issues and"
                + " pull requests.");
      }
    }
    return facts(false);
  }

  private List<NumberBatch> batches() {
    List<NumberBatch> batches = new ArrayList<>();
    Map<String, NumberBatch> filling = new HashMap<>();
    for (PrId pr : wanted.values().stream().distinct().filter(connection::needsFetching).toList()) {
      NumberBatch batch = filling.get(pr.repository());
      if (batch == null || batch.numbers.size() == GitHubClient.LARGEST_BATCH) {
        batch = new NumberBatch(pr.repository(), new ArrayList<>());
        filling.put(pr.repository(), batch);
        batches.add(batch);
      }
      batch.numbers.add(pr.number());
    }
    return batches;
  }

  /** While a renewal is under way an old answer stays, so that its finding does not flicker. */
  private Facts facts(boolean renewing) {
    Map<PrId, PullRequest> found = new HashMap<>();
    Set<PrId> missing = new HashSet<>();
    wanted.forEach(
        (cited, full) -> {
          Answer answer = connection.answer(full);
          if (answer == null || (answer.inFork() && !ownIsLinked && !cited.equals(full))) {
            // In a clone of a fork, a number with no link most likely means the parent's.
            return;
          }
          boolean shown = renewing && known.answeredByGitHub(cited);
          if (shown || answer.settled() || !answer.expiredAt(start)) {
            answer.pullRequest(full.number()).ifPresent(pr -> found.put(cited, pr));
            if (answer.missing()) {
              missing.add(cited);
            }
          }
        });
    return Facts.ofGitHub(found, missing);
  }
}
