package changelogls.workspace;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.FactsListener;
import changelogls.facts.FactsLoader;
import changelogls.facts.FactsWatch;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps the facts of the open changelogs coming. Only one background thread calls it. */
final class FactFeed {
  private static final class Followed {
    final FactsWatch watch;
    @Nullable Snapshot snapshot;
    @Nullable FactAccess access;
    @Nullable FactRequest request;

    Followed(FactsWatch watch) {
      this.watch = watch;
    }
  }

  private final FactsLoader loader = new FactsLoader();
  private final Map<Document, Followed> followed = new HashMap<>();
  private final Workspace.Listener listener;
  private final BiConsumer<Document, Facts> arrived;

  FactFeed(Workspace.Listener listener, BiConsumer<Document, Facts> arrived) {
    this.listener = listener;
    this.arrived = arrived;
  }

  /**
   * Follows these documents and no others.
   *
   * @param lookAgain whether to look for new commits even for a document that has not changed
   */
  void follow(Map<Document, Snapshot> open, FactAccess access, boolean lookAgain) {
    followed.forEach(
        (document, state) -> {
          if (!open.containsKey(document)) {
            state.watch.close();
          }
        });
    followed.keySet().retainAll(open.keySet());
    open.forEach(
        (document, snapshot) -> {
          Path file = snapshot.location().path();
          if (file == null) {
            return;
          }
          Followed state =
              followed.computeIfAbsent(document, key -> new Followed(loader.watch(new Relay(key))));
          if (state.request == null
              || !snapshot.equals(state.snapshot)
              || !access.equals(state.access)) {
            state.snapshot = snapshot;
            state.access = access;
            state.request =
                FactRequests.of(file, snapshot.changelog(), snapshot.project().settings(), access);
            state.watch.update(state.request);
          } else if (lookAgain) {
            state.watch.refresh();
          }
        });
  }

  private final class Relay implements FactsListener {
    private final Document document;

    Relay(Document document) {
      this.document = document;
    }

    @Override
    public void factsChanged(Facts facts) {
      arrived.accept(document, facts);
    }

    @Override
    public void progressBegan(String source) {
      listener.loading(source, true);
    }

    @Override
    public void progressEnded(String source) {
      listener.loading(source, false);
    }

    @Override
    public void failed(String message) {
      listener.warn(message);
    }
  }
}
