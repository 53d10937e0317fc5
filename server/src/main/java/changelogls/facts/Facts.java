package changelogls.facts;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is known for one changelog. Immutable; every method is a lookup in memory. What is
 * unknown must never yield a finding.
 */
public final class Facts {
  public static final Facts NONE =
      new Facts(
          null, ChangelogPast.UNKNOWN, null, false, Map.of(), Set.of(), Footprints.NONE, null);
  public static final Facts UNREADABLE_DRAFT =
      new Facts(null, ChangelogPast.UNKNOWN, null, true, Map.of(), Set.of(), Footprints.NONE, null);

  public enum Existence {
    FOUND,
    MISSING,
    UNKNOWN
  }

  private final @Nullable History history;
  private final ChangelogPast past;
  private final @Nullable Draft draft;
  private final boolean draftUnreadable;
  private final Map<PrId, PullRequest> found;
  private final Set<PrId> missing;
  private final Footprints footprints;
  private final @Nullable EarlierFile earlierFile;

  private Facts(
      @Nullable History history,
      ChangelogPast past,
      @Nullable Draft draft,
      boolean draftUnreadable,
      Map<PrId, PullRequest> found,
      Set<PrId> missing,
      Footprints footprints,
      @Nullable EarlierFile earlierFile) {
    this.earlierFile = earlierFile;
    this.footprints = footprints;
    this.history = history;
    this.past = past;
    this.draft = draft;
    this.draftUnreadable = draftUnreadable;
    this.found = found;
    this.missing = missing;
  }

  public static Facts ofHistory(History history, ChangelogPast past) {
    return new Facts(history, past, null, false, Map.of(), Set.of(), Footprints.NONE, null);
  }

  public static Facts ofDraft(Draft draft) {
    return new Facts(
        null, ChangelogPast.UNKNOWN, draft, false, Map.of(), Set.of(), Footprints.NONE, null);
  }

  public static Facts ofGitHub(Map<PrId, PullRequest> found, Set<PrId> missing) {
    return new Facts(
        null,
        ChangelogPast.UNKNOWN,
        null,
        false,
        Map.copyOf(found),
        Set.copyOf(missing),
        Footprints.NONE,
        null);
  }

  public static Facts ofEarlierFile(EarlierFile file) {
    return new Facts(
        null, ChangelogPast.UNKNOWN, null, false, Map.of(), Set.of(), Footprints.NONE, file);
  }

  /** These facts together with those of another source. */
  public Facts and(Facts other) {
    return new Facts(
        history != null ? history : other.history,
        history != null ? past : other.past,
        draft != null ? draft : other.draft,
        draftUnreadable || other.draftUnreadable,
        found.isEmpty() ? other.found : found,
        missing.isEmpty() ? other.missing : missing,
        history != null ? footprints : other.footprints,
        earlierFile != null ? earlierFile : other.earlierFile);
  }

  public Facts with(Footprints read) {
    return new Facts(history, past, draft, draftUnreadable, found, missing, read, earlierFile);
  }

  /** Empty unless they were read, which is done only where missing entries are looked for. */
  public Footprints footprints() {
    return footprints;
  }

  /** Only GitHub can say that a number is missing, and only if no other source knows it. */
  public Existence existence(PrId pr) {
    if (pullRequest(pr).isPresent()) {
      return Existence.FOUND;
    }
    return missing.contains(pr) ? Existence.MISSING : Existence.UNKNOWN;
  }

  /** What the sources know together. GitHub outranks the draft, and the draft outranks git. */
  public Optional<PullRequest> pullRequest(PrId pr) {
    PullRequest known = history == null ? null : history.pullRequest(pr).orElse(null);
    Draft.Note note = draftNote(pr).orElse(null);
    if (note != null) {
      known = note.asPullRequest().completedBy(known);
    }
    PullRequest hosted = found.get(pr);
    return Optional.ofNullable(hosted == null ? known : hosted.completedBy(known));
  }

  public boolean hasGitHub() {
    return !found.isEmpty() || !missing.isEmpty();
  }

  public boolean hasDraft() {
    return draft != null;
  }

  /** Whether there is a JSON beside the draft that cannot be read. */
  public boolean draftUnreadable() {
    return draftUnreadable;
  }

  /** GitHub's own answers, of whatever repository. */
  public Collection<PullRequest> foundOnGitHub() {
    return found.values();
  }

  public boolean answeredByGitHub(PrId pr) {
    return found.containsKey(pr) || missing.contains(pr);
  }

  /** The repository whose merges are known: the draft's, or else the work tree's. */
  public Optional<String> repository() {
    return draft().map(Draft::repository).or(() -> history().map(History::repository));
  }

  public Optional<Draft> draft() {
    return Optional.ofNullable(draft);
  }

  public Optional<Draft.Note> draftNote(PrId pr) {
    return draft == null ? Optional.empty() : draft.note(pr);
  }

  /** Known only for a file that is named for a minor version and has one release. */
  public Optional<EarlierFile> earlierFile() {
    return Optional.ofNullable(earlierFile);
  }

  public Optional<History> history() {
    return Optional.ofNullable(history);
  }

  public Tags tags() {
    return history == null ? Tags.UNKNOWN : history.tags();
  }

  public ChangelogPast past() {
    return past;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    // The first use of a record's equals costs 10 ms, which a run without facts need not pay.
    if (this == other) {
      return true;
    }
    return other instanceof Facts that
        && Objects.equals(history, that.history)
        && past.equals(that.past)
        && Objects.equals(draft, that.draft)
        && draftUnreadable == that.draftUnreadable
        && found.equals(that.found)
        && missing.equals(that.missing)
        && footprints.equals(that.footprints)
        && Objects.equals(earlierFile, that.earlierFile);
  }

  @Override
  public int hashCode() {
    return Objects.hash(history, past, draft, draftUnreadable, found, missing);
  }
}
