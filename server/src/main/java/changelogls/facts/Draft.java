package changelogls.facts;

import changelogls.maps.Generator;
import changelogls.maps.MapFolder;
import changelogls.maps.MapKey;
import changelogls.maps.MapNames;
import changelogls.maps.NoteMap;
import changelogls.maps.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The notes in the JSON beside a Kubernetes release-notes draft, and their maps.
 *
 * @param repository the one that most notes link to, or {@link PrId#OWN} if none has a link
 * @param notes by pull request number
 * @param json the text that the notes were read from
 */
public record Draft(
    String repository, NavigableMap<Integer, Note> notes, String json, MapFolder maps) {

  /**
   * One note. Its author is the one to credit, who for a cherry-pick is the original's.
   *
   * @param text Markdown, without the credit
   * @param sigs labels such as {@code api-machinery}, sorted and without repeats
   * @param kinds labels such as {@code bug}
   * @param severalKinds whether the pull request has more than one kind label
   * @param wasMapped whether the generator's last run found a map for it
   * @param markdown the whole entry as that run wrote it, without the bullet
   */
  public record Note(
      int number,
      String text,
      @Nullable String author,
      List<String> sigs,
      List<String> kinds,
      boolean actionRequired,
      boolean doNotPublish,
      boolean severalKinds,
      boolean wasMapped,
      String markdown) {
    /** The text in {@link #markdown}, or null if it has no credit to mark the text's end. */
    public @Nullable String renderedText() {
      int end = Generator.creditStart(markdown, number);
      return end < 0 ? null : Generator.textOf(markdown.substring(0, end));
    }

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
    return MapNames.DRAFT.equalsIgnoreCase(fileName);
  }

  public Draft with(MapFolder newMaps) {
    return new Draft(repository, notes, json, newMaps);
  }

  /** A copy of a draft may come without any maps, and then the JSON has to be believed. */
  public boolean isMapped(Note note) {
    return maps.isEmpty() ? note.wasMapped : maps.deciding(note.number, MapKey.TEXT) != null;
  }

  /** The generator hides a note that is marked {@code do_not_publish} only if it has no map. */
  public boolean isPublished(Note note) {
    return !note.doNotPublish || isMapped(note);
  }

  /** The note with what its maps say, if its pull request stays as it is. */
  public Note afterNextRun(Note note) {
    YamlNode text = maps.value(note.number, MapKey.TEXT);
    YamlNode sigs = maps.value(note.number, MapKey.SIGS);
    YamlNode kinds = maps.value(note.number, MapKey.KINDS);
    YamlNode urgent = maps.value(note.number, MapKey.ACTION_REQUIRED);
    YamlNode hidden = maps.value(note.number, MapKey.DO_NOT_PUBLISH);
    return new Note(
        note.number,
        text == null ? note.text : text.value(),
        note.author,
        sigs == null ? note.sigs : List.copyOf(new TreeSet<>(NoteMap.labels(sigs))),
        kinds == null ? note.kinds : List.copyOf(new TreeSet<>(NoteMap.labels(kinds))),
        urgent == null ? note.actionRequired : Boolean.TRUE.equals(urgent.asBoolean()),
        hidden == null ? note.doNotPublish : Boolean.TRUE.equals(hidden.asBoolean()),
        note.severalKinds,
        isMapped(note),
        note.markdown);
  }

  public Optional<Note> note(PrId pr) {
    return pr.belongsTo(repository)
        ? Optional.ofNullable(notes.get(pr.number()))
        : Optional.empty();
  }
}
