package changelogls.workspace;

import changelogls.facts.git.command.Git;
import changelogls.facts.git.worktree.GitMerge;
import changelogls.merge.ChangelogMerge;
import changelogls.merge.StoppedMerge;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import changelogls.workspace.document.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Resolves an open changelog from the versions that git keeps while its merge is stopped. */
final class MergeByEntry {
  private MergeByEntry() {}

  /** Null if git is not stopped at this file, or the edit would undo someone's work on it. */
  static @Nullable Edit edit(Snapshot snapshot) {
    StoppedMerge stopped = versionsOf(snapshot.location().path());
    String working = snapshot.text().toString();
    ChangelogMerge merge =
        stopped == null || stopped.isBeingResolved(working) ? null : stopped.mergeFor(working);
    if (merge == null || merge.text().equals(working)) {
      return null;
    }
    // Editors hide a byte order mark, and cannot edit half of a line break or of an emoji.
    Edit edit =
        Edit.between(
            working,
            working.startsWith("\uFEFF") ? merge.text() : merge.text().replaceFirst("^\uFEFF", ""));
    Span lines =
        new Span(Lines.start(working, edit.span().start()), Lines.next(working, edit.span().end()));
    return new Edit(
        lines,
        working.substring(lines.start(), edit.span().start())
            + edit.text()
            + working.substring(edit.span().end(), lines.end()));
  }

  private static @Nullable StoppedMerge versionsOf(@Nullable Path file) {
    Git git = file == null ? null : Git.containing(file).orElse(null);
    try {
      return file == null || git == null ? null : new GitMerge(git).versionsOf(file);
    } catch (IOException e) {
      // The other ways to resolve the conflict are still offered.
      return null;
    }
  }
}
