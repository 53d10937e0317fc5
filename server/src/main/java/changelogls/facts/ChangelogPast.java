package changelogls.facts;

import changelogls.model.Passage;
import changelogls.model.release.ReleaseId;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What earlier versions of the changelog itself show. It stays equal while new entries are typed
 * into the pending release.
 *
 * @param textsAtTags the file by the name of a tag; the empty string if the file was not there
 * @param origins of the entries that are late, or have a reference and came with a pull request
 * @param keptByRevert the pull requests whose revert edited the changelog and left them in it
 * @param lostHeadings the tags whose release has no heading now, but had one at the tag or at HEAD
 */
public record ChangelogPast(
    Map<String, String> textsAtTags,
    Map<EntryOrigin.Key, EntryOrigin> origins,
    Set<Integer> keptByRevert,
    Set<String> lostHeadings) {
  public static final ChangelogPast UNKNOWN =
      new ChangelogPast(Map.of(), Map.of(), Set.of(), Set.of());

  /** Known only for the releases that may have a late entry. */
  public Optional<String> textAtTag(String tag) {
    return Optional.ofNullable(textsAtTags.get(tag));
  }

  /** The origin of an entry in a release, which is null for a pending one. */
  public @Nullable EntryOrigin originOf(@Nullable ReleaseId release, Passage head) {
    return origins.isEmpty() ? null : origins.get(EntryOrigin.Key.of(release, head));
  }
}
