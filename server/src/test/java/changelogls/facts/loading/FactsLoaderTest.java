package changelogls.facts.loading;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.facts.draft.DraftReader;
import changelogls.model.reference.OwnRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class FactsLoaderTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Facts DRAFT = Known.draft();

  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
  private final CountDownLatch release = new CountDownLatch(1);

  private final FactsListener listener =
      new FactsListener() {
        @Override
        public void factsChanged(Facts facts) {
          events.add(Thread.currentThread().isDaemon() ? "facts" : "facts on the wrong thread");
        }

        @Override
        public void loading(String source, boolean began) {
          if (began) {
            events.add("begin");
          } else {
            events.add("end");
          }
        }

        @Override
        public void failed(String message) {
          events.add(message);
        }
      };

  private interface Work {
    Facts run(FactRequest request, FactSource.Progress progress)
        throws IOException, InterruptedException;
  }

  /** Applies whenever git is on. */
  private record Source(String name, Work work) implements FactSource {
    @Override
    public boolean appliesTo(FactRequest request) {
      return request.options().git();
    }

    @Override
    public Facts load(FactRequest request, Facts known, Progress progress)
        throws IOException, InterruptedException {
      return work.run(request, progress);
    }
  }

  private static FactRequest request(String name, boolean on) {
    var options = new FactRequest.Options(on, null, null);
    return new FactRequest(Path.of(name), OwnRepository.UNKNOWN, List.of(), List.of(), options);
  }

  private static FactsLoader loader(Work work) {
    return new FactsLoader(List.of(new Source("it", work)));
  }

  private void expect(String... expected) throws InterruptedException {
    for (String event : expected) {
      assertThat(events.poll(30, SECONDS)).isEqualTo(event);
    }
  }

  private Facts hang(FactRequest request, FactSource.Progress progress)
      throws InterruptedException {
    progress.working();
    release.await();
    return Facts.ofGitHub(
        Map.of(), Set.of(new PrId(request.changelog().getFileName().toString(), 1)));
  }

  @Test
  void aHangingSourceHoldsUpNoOther() throws Exception {
    var loader =
        new FactsLoader(
            List.of(new Source("the slow one", this::hang), new Source("it", (r, p) -> DRAFT)));
    CountDownLatch delivered = new CountDownLatch(1);
    try (FactsWatch watch = loader.watch(facts -> delivered.countDown())) {
      watch.update(request("a", true));
      delivered.await();
      assertThat(watch.await(Duration.ofMillis(20)))
          .isEqualTo(new FactsLoader.Result(DRAFT, List.of("Reading the slow one took too long.")));
    }
  }

  @Test
  void requestsDuringALoadFoldIntoOne() throws Exception {
    try (FactsWatch watch = loader(this::hang).watch(listener)) {
      watch.update(request("a", true));
      expect("begin");
      List.of("b", "c", "d").forEach(name -> watch.update(request(name, true)));
      release.countDown();
      Facts facts = watch.await(PATIENCE).facts();
      assertThat(facts.existence(new PrId("d", 1))).isEqualTo(Facts.Existence.MISSING);
      expect("facts", "end", "begin", "facts", "end");

      watch.refresh();
      expect("begin", "end");
      assertThat(watch.facts()).isSameAs(facts);
    }
  }

  @Test
  void turningASourceOffDropsItsFacts() throws Exception {
    try (FactsWatch watch = loader((r, p) -> DRAFT).watch(listener)) {
      watch.update(request("a", true));
      expect("facts");
      watch.update(request("a", false));
      expect("facts");
      assertThat(watch.facts()).isSameAs(Facts.NONE);
    }
  }

  @Test
  void closingEndsProgressAndReportsNoFailure() throws Exception {
    FactsWatch watch = loader(this::hang).watch(listener);
    watch.update(request("a", true));
    expect("begin");
    watch.close();
    expect("end");
    assertThat(watch.await(PATIENCE).failures()).isEmpty();
  }

  @Test
  void aFailureIsReportedOnceForAllChangelogs() throws Exception {
    FactsLoader loader =
        loader(
            (request, progress) -> {
              throw new IOException(request.changelog().getFileName().toString());
            });
    for (String message : List.of("down", "down", "different")) {
      try (FactsWatch watch = loader.watch(listener)) {
        watch.update(request(message, true));
        assertThat(watch.await(PATIENCE).failures()).containsExactly(message);
      }
    }
    expect("down", "different");
  }

  @Test
  void aBugInASourceIsAFailureThatQuotesNothing() throws Exception {
    FactsLoader loader =
        loader(
            (request, progress) -> {
              throw new IllegalStateException("secret");
            });
    assertThat(loader.load(request("a", true), PATIENCE).failures())
        .containsExactly("Reading it failed: IllegalStateException.");
  }

  @Test
  void startsNoThreadWhenNoSourceApplies() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    try (FactsWatch watch = new FactsLoader(new DraftReader(Map::of)).watch(listener)) {
      watch.update(request("a", false));
      assertThat(Thread.getAllStackTraces().keySet())
          .filteredOn(thread -> thread.getName().startsWith("changelog-ls facts"))
          .isSubsetOf(before);
    }
  }
}
