package changelogls.facts.git;

import changelogls.facts.Tags;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the tagged releases that one changelog used to list. It serves one state of the refs. */
final class LostHeadings {
  /** Each tag costs a run of git, and a file that lacks more leaves versions out on purpose. */
  private static final int MAX_TAGS = 8;

  private final Refs refs;
  private final TagTexts texts;
  private final Map<String, Boolean> lostByTag = new HashMap<>();

  LostHeadings(Refs refs, TagTexts texts) {
    this.refs = refs;
    this.texts = texts;
  }

  /** The names of the newest unlisted tags whose version had a heading at the tag or at HEAD. */
  Set<String> among(Tags tags) {
    List<Map.Entry<String, Tags.Unlisted>> unlisted = new ArrayList<>(tags.unlisted().entrySet());
    unlisted.sort((a, b) -> b.getValue().version().compareTo(a.getValue().version()));
    Set<String> lost = new HashSet<>();
    for (var tag : unlisted.subList(0, Math.min(MAX_TAGS, unlisted.size()))) {
      Version version = tag.getValue().version();
      if (tags.days().keySet().stream().anyMatch(id -> id.version().compareTo(version) < 0)
          && lostByTag.computeIfAbsent(tag.getKey(), name -> isLost(name, version))) {
        lost.add(tag.getKey());
      }
    }
    return lost;
  }

  private boolean isLost(String tag, Version version) {
    if (releaseAt(refs.head(), version) != null) {
      return true;
    }
    Release then = releaseAt(refs.tags().get(tag), version);
    return then != null && !wasRenamed(then);
  }

  /** A release that failed is often made again, with the same notes under a new version. */
  private boolean wasRenamed(Release then) {
    List<Long> notes = notesOf(then);
    return !notes.isEmpty()
        && Changelog.parse(textAt(refs.head())).published().stream()
            .anyMatch(now -> notesOf(now).equals(notes));
  }

  private static List<Long> notesOf(Release release) {
    return release.entries().stream().map(entry -> entry.wording().key()).toList();
  }

  private @Nullable Release releaseAt(@Nullable String commit, Version version) {
    String text = textAt(commit);
    if (text.contains(version.toString())) {
      for (Release release : Changelog.parse(text).published()) {
        if (version.equals(release.version())) {
          return release;
        }
      }
    }
    return null;
  }

  private String textAt(@Nullable String commit) {
    return commit == null ? "" : texts.at(commit).orElse("");
  }
}
