package changelogls.facts.git.past;

import changelogls.facts.git.command.Git;
import changelogls.facts.git.history.GitHistory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One changelog's text at tags, read when first asked for. */
final class TagTexts {
  /** Texts are kept for the tags that are asked for first, up to this many characters. */
  private static final int MAX_CHARACTERS = 8 << 20;

  private final Git git;
  private final Path changelog;
  private final Map<String, Optional<String>> byCommit = new HashMap<>();
  private int size;

  TagTexts(Git git, Path changelog) {
    this.git = git;
    this.changelog = changelog;
  }

  /** The empty string if the tag has no such file, and nothing if the text is not known. */
  Optional<String> at(GitHistory.Tag tag) {
    return at(tag.hash());
  }

  Optional<String> at(String commit) {
    return byCommit.computeIfAbsent(commit, this::read);
  }

  private Optional<String> read(String commit) {
    if (size > MAX_CHARACTERS) {
      return Optional.empty();
    }
    try {
      String text = git.fileAt(commit, changelog).orElse("");
      size += text.length();
      return Optional.of(text);
    } catch (IOException e) {
      // A partial clone lacks old contents. That is no failure: the text stays unknown.
      return Optional.empty();
    }
  }
}
