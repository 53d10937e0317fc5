package changelogls.workspace;

import changelogls.assist.maps.DraftEntry;
import changelogls.facts.git.Git;
import changelogls.facts.git.LastCommits;
import changelogls.lint.Context;
import changelogls.lint.rules.kubernetes.NoteDifference;
import changelogls.lint.rules.kubernetes.NoteDifference.Edited;
import changelogls.maps.Generator;
import changelogls.maps.MapFolder;
import changelogls.maps.MapKey;
import changelogls.model.Changelog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks git whether a map is newer than its entry. Someone who edits a map and the JSON, and forgets
 * the draft, leaves the same three files as someone who edits only the draft.
 */
public final class NewerMaps implements Predicate<DraftEntry> {
  private final Path draftFile;
  private final Context context;
  private final MapFolder maps;
  private final @Nullable Git git;
  private final Map<String, List<DraftEntry>> entriesByCommit = new HashMap<>();
  private @Nullable LastCommits lastCommits;
  private boolean gitFailed;

  /** Without git, no map is known to be newer. */
  public NewerMaps(Path draftFile, Context context, boolean mayRunGit) {
    this.draftFile = draftFile;
    this.context = context;
    this.maps = context.facts().draft().orElseThrow().maps();
    this.git = mayRunGit ? Git.containing(draftFile).orElse(null) : null;
  }

  @Override
  public boolean test(DraftEntry entry) {
    NoteDifference now = entry.difference();
    return isUntouchedSinceMap(
            entry,
            MapKey.TEXT,
            now.textEdited(),
            old ->
                Generator.comparable(old.difference().text())
                    .equals(Generator.comparable(now.text())))
        || isUntouchedSinceMap(
            entry, MapKey.SIGS, now.sigsEdited(), old -> old.difference().sigs().equals(now.sigs()))
        || isUntouchedSinceMap(
            entry,
            MapKey.KINDS,
            entry.sectionEdited(),
            old ->
                old.credited()
                    .entry()
                    .section()
                    .key()
                    .equals(entry.credited().entry().section().key()));
  }

  /** Whether a part of the entry was already as it is when the map that sets it last changed. */
  private boolean isUntouchedSinceMap(
      DraftEntry entry, MapKey key, Edited edited, Predicate<DraftEntry> isSame) {
    MapFolder.Placed placed = maps.deciding(entry.number(), key);
    if (git == null
        || gitFailed
        || edited == Edited.NOWHERE
        || placed == null
        || placed.map().get(key) == null) {
      return false;
    }
    try {
      lastCommits = lastCommits != null ? lastCommits : new LastCommits(git, maps.path());
      return entriesAt(git, lastCommits.of(placed.path())).stream()
          .anyMatch(old -> old.number() == entry.number() && isSame.test(old));
    } catch (IOException e) {
      // As in a repository without commits. The JSON alone then tells which side is newer.
      gitFailed = true;
      return false;
    }
  }

  private List<DraftEntry> entriesAt(Git git, String commit) throws IOException {
    List<DraftEntry> entries = entriesByCommit.get(commit);
    if (entries == null) {
      entries =
          DraftEntry.allIn(Changelog.parse(git.textAt(commit, draftFile).orElse("")), context);
      entriesByCommit.put(commit, entries);
    }
    return entries;
  }
}
