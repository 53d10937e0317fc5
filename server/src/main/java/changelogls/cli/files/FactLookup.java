package changelogls.cli.files;

import changelogls.cli.terminal.Console;
import changelogls.config.Settings;
import changelogls.facts.Draft;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.draft.DraftReader;
import changelogls.facts.git.GitSource;
import changelogls.facts.git.GitSource.Purpose;
import changelogls.facts.git.command.Git;
import changelogls.facts.loading.EarlierFileSource;
import changelogls.facts.loading.FactsLoader;
import changelogls.model.Changelog;
import changelogls.workspace.project.FactAccess;
import changelogls.workspace.project.FactRequests;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Waits for the facts of a run's changelogs, which share one history for each repository. */
public final class FactLookup {
  /** A last resort: each git command and each request has a shorter limit of its own. */
  private static final int TIMEOUT_MINUTES = 15;

  private final Console console;
  private final FactAccess access;
  private final Purpose purpose;
  private final GitSource gitSource;
  private final Set<String> failures = Collections.synchronizedSet(new TreeSet<>());
  private volatile boolean failsTheRun;
  private final Set<String> doubts = Collections.synchronizedSet(new TreeSet<>());
  private final Map<Path, Facts> byNotesFolder = new ConcurrentHashMap<>();
  private @Nullable FactsLoader loader;

  /**
   * @param gitHubHost null unless the user turned GitHub on
   */
  public FactLookup(Console console, @Nullable String gitHubHost, Purpose purpose) {
    this.purpose = purpose;
    this.gitSource = new GitSource(purpose);
    this.console = console;
    this.access = new FactAccess(true, gitHubHost, console.environment());
    this.failsTheRun = gitHubHost != null;
  }

  /** Lets git start on a changelog's history. Call it before the changelog is parsed. */
  public void prepare(@Nullable Path file, Settings settings) {
    gitFor(file, settings).ifPresent(gitSource::prepare);
  }

  private static Optional<Git> gitFor(@Nullable Path file, Settings settings) {
    return file != null && settings.git() ? Git.containing(file) : Optional.empty();
  }

  /**
   * The facts for one changelog.
   *
   * @param file null for standard input, whose text need not belong to this folder's repository
   */
  public Facts of(@Nullable Path file, Changelog changelog, Settings settings)
      throws InterruptedIOException {
    boolean git = gitFor(file, settings).isPresent();
    // Entries may be missing even from a changelog that names no pull request.
    boolean evenIfUncited = purpose == Purpose.PROPOSING;
    boolean readsNeighbour =
        file != null
            && (Draft.mayBeBeside(file)
                || (changelog.published().size() <= 1 && EarlierFileSource.mayApplyTo(file)));
    if (!git && access.gitHubHost() == null && !readsNeighbour) {
      return Facts.NONE;
    }
    Path path = file != null ? file : console.folder().resolve(InputFiles.STANDARD_INPUT);
    FactRequest request = FactRequests.of(path, changelog, settings, access);
    try {
      FactsLoader.Result result =
          loader()
              .load(
                  git && (evenIfUncited || request.concernsGit()) ? request : request.withoutGit(),
                  Duration.ofMinutes(TIMEOUT_MINUTES));
      failures.addAll(result.failures());
      // A command that needs the history says this itself, as its reason for failing.
      if (!evenIfUncited && request.citesAny()) {
        result.facts().history().flatMap(History::doubt).ifPresent(doubts::add);
      }
      if (result.facts().draftUnreadable()) {
        failsTheRun = true;
      }
      return result.facts();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  /** The JSON's notes, for the maps of a release-notes folder. Its draft reports a broken JSON. */
  public Facts ofMapsIn(Path notesFolder) {
    return byNotesFolder.computeIfAbsent(
        notesFolder,
        folder -> {
          try {
            return Facts.ofDraft(DraftReader.withoutMaps(folder));
          } catch (IOException e) {
            return Facts.NONE;
          }
        });
  }

  /**
   * Tells each failure once. They fail the run if GitHub was asked for, or a draft's JSON is
   * broken. Git comes unasked, and a build must not break because git distrusts a container's
   * checkout.
   */
  public void tellFailures(InputFiles inputs) {
    List.copyOf(doubts).forEach(console::complain);
    for (String failure : List.copyOf(failures)) {
      if (failsTheRun) {
        inputs.fail(failure);
      } else {
        console.complain(failure);
      }
    }
  }

  private synchronized FactsLoader loader() {
    if (loader == null) {
      loader = new FactsLoader(new DraftReader(Map::of), gitSource);
    }
    return loader;
  }
}
