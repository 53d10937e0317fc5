package changelogls.facts.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.FactRequest;
import changelogls.facts.draft.DraftReader;
import changelogls.facts.loading.FactsLoader;
import changelogls.facts.loading.FactsWatch;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Not part of the normal run; docs/facts.md has the command. */
class LargeHistoryBenchmark {
  private static final int COMMITS = 150_000;
  private static final int TAGS = 300;

  @TempDir Path folder;

  /** One commit for each pull request is a squashed history; three are a branch and its merge. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void load(int commitsPerPullRequest) throws Exception {
    TestRepository repo = TestRepository.empty(folder.resolve("large"));
    Path stream = generate(commitsPerPullRequest);
    Process importer =
        repo.command("fast-import", "--quiet").redirectInput(stream.toFile()).start();
    assertThat(importer.waitFor()).isZero();
    String[] versions =
        IntStream.range(0, TAGS).mapToObj(i -> "1." + (TAGS - i)).toArray(String[]::new);
    FactRequest request = GitFixture.request(repo.changelog(), GitFixture.WIDGET, versions);

    long before = usedHeap();
    try (FactsWatch watch = new FactsLoader(new DraftReader(Map::of)).watch(facts -> {})) {
      long first = millis(watch, () -> watch.update(request));
      long retained = usedHeap() - before;
      long unchanged = millis(watch, watch::refresh);
      repo.commit("One more (#999999)");
      long next = millis(watch, watch::refresh);
      System.out.printf(
          "%d per PR: load %d ms, retained %.1f MB, unchanged %d ms, new commit %d ms%n",
          commitsPerPullRequest, first, retained / 1e6, unchanged, next);
      assertThat(watch.facts().pullRequest(GitFixture.pr(999999))).isPresent();
      assertThat(watch.facts().history().orElseThrow().revertedAtHead(GitFixture.pr(99)))
          .isPresent();
      assertThat(retained).isLessThan(50_000_000);
    }
  }

  private Path generate(int commitsPerPullRequest) throws IOException {
    Path stream = folder.resolve("stream");
    try (Writer out = Files.newBufferedWriter(stream, UTF_8)) {
      for (int i = 1; i <= COMMITS; i++) {
        int number = i / commitsPerPullRequest;
        boolean merges = i % commitsPerPullRequest == 0;
        String title =
            number % 100 == 0
                ? "Revert \"" + title(number - 1) + " (#" + (number - 1) + ")\""
                : title(number);
        String subject =
            commitsPerPullRequest == 1
                ? title + " (#" + number + ")"
                : merges
                    ? "Merge pull request #"
                        + number
                        + " from user"
                        + number % 3000
                        + "/topic\n\n"
                        + title
                    : title(i);
        String message =
            subject + "\n\n" + "The body explains the change at some length.\n".repeat(6);
        int user = number % 3000;
        out.write("commit refs/heads/main\nmark :" + i + "\n");
        out.write(
            "committer User "
                + user
                + " <"
                + user
                + "+user"
                + user
                + "@users.noreply.github.com> "
                + (1_500_000_000 + i * 60)
                + " +0000\n");
        out.write("data " + message.length() + "\n" + message);
        if (merges && commitsPerPullRequest > 1 && number > 1) {
          out.write("from :" + (i - commitsPerPullRequest) + "\nmerge :" + (i - 1) + "\n");
        }
        if (i % (COMMITS / TAGS) == 0) {
          out.write("\nreset refs/tags/v1." + i / (COMMITS / TAGS) + "\nfrom :" + i + "\n");
        }
        out.write("\n");
      }
    }
    return stream;
  }

  private static String title(int number) {
    return "scheduler: handle the unusual case number " + number + " correctly";
  }

  private static long millis(FactsWatch watch, Runnable ask) throws InterruptedException {
    long start = System.nanoTime();
    ask.run();
    assertThat(watch.await(GitFixture.PATIENCE).failures()).isEmpty();
    return (System.nanoTime() - start) / 1_000_000;
  }

  private static long usedHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
