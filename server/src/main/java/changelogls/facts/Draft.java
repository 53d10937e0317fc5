package changelogls.facts;

import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The notes in the JSON beside a Kubernetes release-notes draft.
 *
 * @param repository the one that most notes link to, or {@link PrId#OWN} if none has a link
 * @param notes by pull request number
 */
public record Draft(String repository, NavigableMap<Integer, Note> notes) {

  /**
   * One note. Its author is the one to credit, who for a cherry-pick is the original's.
   *
   * @param text Markdown, without the credit
   * @param sigs labels such as {@code api-machinery}, sorted and without repeats
   * @param kinds labels such as {@code bug}
   */
  public record Note(
      int number,
      String text,
      @Nullable String author,
      List<String> sigs,
      List<String> kinds,
      boolean actionRequired,
      boolean doNotPublish) {

    public PullRequest asPullRequest() {
      Author credited =
          author == null
              ? Author.UNKNOWN
              : Author.of(author, Author.Certainty.CERTAIN, null, false);
      return new PullRequest(number, PullRequest.State.MERGED, null, credited, false, null, sigs);
    }
  }

  /** Whether a changelog has the name of a draft. */
  public static boolean mayBeBeside(Path changelog) {
    return isDraftName(String.valueOf(changelog.getFileName()));
  }

  public static boolean isDraftName(String fileName) {
    return "release-notes-draft.md".equalsIgnoreCase(fileName);
  }

  public Optional<Note> note(PrId pr) {
    return pr.belongsTo(repository)
        ? Optional.ofNullable(notes.get(pr.number()))
        : Optional.empty();
  }
}
