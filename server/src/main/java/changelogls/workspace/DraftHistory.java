package changelogls.workspace;

import changelogls.assist.maps.DraftEntry;
import changelogls.assist.maps.SavedNotes.Newer;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.worktree.FolderLog;
import changelogls.lint.Context;
import changelogls.lint.rules.kubernetes.NoteDifference.Edited;
import changelogls.maps.MapFolder;
import changelogls.maps.MapKey;
import changelogls.model.Changelog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Asks git whether an entry or its map is newer. The files alone may mislead, because people edit
 * the JSON by hand together with either of them.
 */
public final class DraftHistory {
  private final Path draftFile;
  private final Context context;
  private final MapFolder maps;
  private final Map<String, Map<Integer, DraftEntry>> entriesByCommit = new HashMap<>();
  private @Nullable Git git;
  private @Nullable FolderLog log;

  public DraftHistory(Path draftFile, Context context, boolean mayRunGit) {
    this.draftFile = draftFile;
    this.context = context;
    this.maps = context.facts().draft().orElseThrow().maps();
    this.git = mayRunGit ? Git.containing(draftFile).orElse(null) : null;
  }

  /** The draft is newer only if that is shown for each part that seems edited outside it. */
  public Newer newerSideOf(DraftEntry entry) {
    Newer side = Newer.DRAFT;
    try {
      for (MapKey key : DraftEntry.PARTS) {
        Edited edited = entry.edited(key);
        Newer part = edited == Edited.NOWHERE ? Newer.DRAFT : newerSideOf(entry, key);
        if (part == Newer.MAP) {
          return part;
        }
        side = part == Newer.UNKNOWN && edited.isOutsideDraft() ? part : side;
      }
      return side;
    } catch (IOException e) {
      // As in a repository without commits.
      git = null;
      return Newer.UNKNOWN;
    }
  }

  /**
   * The map is newer if the entry has not changed since the map last did. The entry is newer if it
   * has agreed with the map since then, for whoever edited it has seen what the map says.
   */
  private Newer newerSideOf(DraftEntry entry, MapKey key) throws IOException {
    MapFolder.PlacedMap placed = maps.deciding(entry.number(), key);
    Git repository = git;
    if (repository == null || placed == null || placed.map().get(key) == null) {
      return Newer.UNKNOWN;
    }
    if (log == null) {
      log = new FolderLog(repository, Objects.requireNonNull(draftFile.getParent()));
    }
    List<String> commits = log.versionsSince(placed.path(), draftFile);
    for (String commit : commits) {
      DraftEntry old = entriesAt(repository, commit).get(entry.number());
      if (old != null && old.edited(key) == Edited.NOWHERE) {
        return Newer.DRAFT;
      }
    }
    DraftEntry then = entriesAt(repository, commits.get(0)).get(entry.number());
    return then != null && then.written(key).equals(entry.written(key)) ? Newer.MAP : Newer.UNKNOWN;
  }

  private Map<Integer, DraftEntry> entriesAt(Git repository, String commit) throws IOException {
    Map<Integer, DraftEntry> entries = entriesByCommit.get(commit);
    if (entries == null) {
      entries = new HashMap<>();
      Changelog old = Changelog.parse(repository.textAt(commit, draftFile).orElse(""));
      for (DraftEntry entry : DraftEntry.allIn(old, context)) {
        entries.putIfAbsent(entry.number(), entry);
      }
      entriesByCommit.put(commit, entries);
    }
    return entries;
  }
}
