package changelogls.facts.git.past;

import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One changelog's text at commits, read when first asked for. */
final class CommittedTexts {
  /** Besides HEAD's text, those that are asked for first are kept, up to this many characters. */
  private static final int MAX_CHARACTERS = 8 << 20;

  private final Git git;
  private final Path changelog;
  private final @Nullable String head;
  private final Map<String, Optional<String>> byCommit = new HashMap<>();
  private int size;

  CommittedTexts(Git git, Path changelog, @Nullable String head) {
    this.head = head;
    this.git = git;
    this.changelog = changelog;
  }

  /** The empty string if the commit has no such file, and nothing if the text is not known. */
  Optional<String> at(String commit) {
    return byCommit.computeIfAbsent(commit, this::readToKeep);
  }

  private Optional<String> readToKeep(String commit) {
    if (commit.equals(head)) {
      return once(commit);
    }
    Optional<String> text = size > MAX_CHARACTERS ? Optional.empty() : once(commit);
    size += text.orElse("").length();
    return text;
  }

  /** The same for a text that will not be asked for again, and so is not kept. */
  Optional<String> once(String commit) {
    try {
      return Optional.of(git.fileAt(commit, changelog).orElse(""));
    } catch (IOException e) {
      // A partial clone lacks old contents. That is no failure: the text stays unknown.
      return Optional.empty();
    }
  }
}
