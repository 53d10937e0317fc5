package changelogls.facts.git.past;

import changelogls.facts.Tags;
import changelogls.facts.git.graph.Refs;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the tagged releases that one changelog used to list. It serves one state of the refs. */
final class LostHeadings {
  /** Each tag costs a run of git, and a file that lacks more leaves versions out on purpose. */
  private static final int MAX_TAGS = 8;

  private final Refs refs;
  private final CommittedTexts texts;
  private final Map<String, Boolean> lostByTag = new HashMap<>();

  LostHeadings(Refs refs, CommittedTexts texts) {
    this.refs = refs;
    this.texts = texts;
  }

  /** The names of the newest unlisted tags whose version had a heading at the tag or at HEAD. */
  Set<String> among(Tags tags) {
    List<Map.Entry<String, Tags.Unlisted>> unlisted = new ArrayList<>(tags.unlisted().entrySet());
    unlisted.sort((a, b) -> b.getValue().version().compareTo(a.getValue().version()));
    Set<String> lost = new HashSet<>();
    // HEAD is parsed once for all tags. The result is large, so it is not kept past this call.
    Map<String, List<Release>> parsed = new HashMap<>();
    for (var tag : unlisted.subList(0, Math.min(MAX_TAGS, unlisted.size()))) {
      Version version = tag.getValue().version();
      if (tags.days().keySet().stream().anyMatch(id -> id.version().compareTo(version) < 0)
          && lostByTag.computeIfAbsent(tag.getKey(), name -> isLost(name, version, parsed))) {
        lost.add(tag.getKey());
      }
    }
    return lost;
  }

  private boolean isLost(String tag, Version version, Map<String, List<Release>> parsed) {
    String head = textAt(refs.head());
    Supplier<List<Release>> atHead = () -> parsed.computeIfAbsent(head, LostHeadings::releasesIn);
    if (head.contains(version.toString()) && find(version, atHead.get()) != null) {
      return true;
    }
    String tagged = textAt(refs.tags().get(tag));
    Release then = tagged.contains(version.toString()) ? find(version, releasesIn(tagged)) : null;
    return then != null && !wasRenamed(then, atHead.get());
  }

  /** A release that failed is often made again, with the same notes under a new version. */
  private static boolean wasRenamed(Release then, List<Release> atHead) {
    List<Long> notes = notesOf(then);
    return !notes.isEmpty() && atHead.stream().anyMatch(now -> notesOf(now).equals(notes));
  }

  private static List<Long> notesOf(Release release) {
    return release.entries().stream().map(entry -> entry.wording().key()).toList();
  }

  private static List<Release> releasesIn(String text) {
    return Changelog.parse(text).published();
  }

  private static @Nullable Release find(Version version, List<Release> releases) {
    for (Release release : releases) {
      if (version.equals(release.version())) {
        return release;
      }
    }
    return null;
  }

  private String textAt(@Nullable String commit) {
    return commit == null ? "" : texts.at(commit).orElse("");
  }
}
