package changelogls.lsp.protocol;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class RouterTest {
  private final Router router = new Router();
  private final CountDownLatch begun = new CountDownLatch(1);

  private Object workUntilCancelled() {
    begun.countDown();
    while (true) {
      Router.stopIfCancelled();
      LockSupport.parkNanos(1_000_000);
    }
  }

  @Test
  void aLongRequestHoldsUpNoOtherLaneAndEndsWhenCancelled() throws Exception {
    router.onRequest("initialize", Object.class, params -> () -> "");
    router.onRequest(
        "endless", Object.class, params -> Router.Lane.LONG.runs(this::workUntilCancelled));
    router.onRequest("echo", Router.Lane.class, lane -> lane.runs(lane::name));
    assertThat(router.request("initialize", "")).isDone();

    CompletableFuture<?> endless = router.request("endless", "");
    CompletableFuture<?> behindIt = router.request("echo", Router.Lane.LONG);
    assertThat(begun.await(30, SECONDS)).isTrue();
    assertThat(router.request("echo", Router.Lane.SAVING).get(30, SECONDS)).isEqualTo("SAVING");
    assertThat(router.request("echo", Router.Lane.QUICK).get(30, SECONDS)).isEqualTo("QUICK");
    assertThat(behindIt).isNotDone();

    endless.cancel(true);
    assertThat(behindIt.get(30, SECONDS)).isEqualTo("LONG");
    router.drain();
  }
}
