package changelogls.assist;

import changelogls.model.Changelog;
import changelogls.model.Handle;
import changelogls.model.Ids;
import changelogls.model.Mention;
import changelogls.model.Reference;
import changelogls.model.Shown;
import changelogls.model.Target;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Changes a PR's number or a handle together with its URL. */
public final class Renaming {
  private Renaming() {}

  /** The name under the cursor, without its sigil. */
  public static @Nullable Span target(Scene scene, int offset) {
    Cursor cursor = Cursor.at(scene.changelog(), offset);
    List<Span> parts = cursor == null ? List.of() : partsAt(cursor);
    if (cursor == null || parts.isEmpty()) {
      return null;
    }
    return parts.stream()
        .filter(part -> part.touches(cursor.local()))
        .findFirst()
        .orElse(parts.get(0))
        .shift(cursor.origin());
  }

  /**
   * The ranges to type in at once; none unless they hold the same text and the cursor is in one.
   */
  public static List<Span> linked(Scene scene, int offset) {
    Cursor cursor = Cursor.at(scene.changelog(), offset);
    List<Span> parts = cursor == null ? List.of() : partsAt(cursor);
    boolean twins =
        cursor != null
            && parts.size() == 2
            && parts.get(0).of(cursor.source()).equals(parts.get(1).of(cursor.source()))
            && parts.stream().anyMatch(part -> part.touches(cursor.local()));
    return cursor != null && twins
        ? parts.stream().map(part -> part.shift(cursor.origin())).toList()
        : List.of();
  }

  /**
   * A person is renamed throughout the file. A number changes only here, because the reason to
   * change one is that this entry has the wrong one, and another entry may have it rightly.
   *
   * @throws IllegalArgumentException with the reason, if the new name is no number or login
   */
  public static List<Edit> rename(Scene scene, int offset, String typed) {
    Changelog changelog = scene.changelog();
    Cursor cursor = Cursor.at(changelog, offset);
    Mention mention = cursor == null ? null : cursor.passage().mentionAt(cursor.local());
    if (cursor == null || mention == null || parts(mention).isEmpty()) {
      return List.of();
    }
    String name = typed.strip().replaceFirst("^[@#!]", "");
    if (mention instanceof Handle handle) {
      if (name.isEmpty() || !name.chars().allMatch(c -> Handle.isLoginChar((char) c))) {
        throw new IllegalArgumentException(
            "A handle has only letters, digits, hyphens and underscores.");
      }
      return everywhere(
          changelog, other -> other instanceof Handle person && person.sameAs(handle), name);
    }
    if (Ids.number(name) == 0) {
      throw new IllegalArgumentException("A reference needs a number.");
    }
    Link link = mention.link();
    if (link != null && (mention.isDefinition() || !link.hasUrl())) {
      // A label and its definition can only change together.
      return everywhere(changelog, other -> isLabelOf((Reference) mention, other), name);
    }
    return parts(mention).stream()
        .map(part -> new Edit(part.shift(cursor.origin()), name))
        .toList();
  }

  private static boolean isLabelOf(Reference reference, Mention other) {
    Link link = other.link();
    return link != null
        && (other.isDefinition() || !link.hasUrl())
        && other instanceof Reference same
        && same.sameAs(reference);
  }

  private static List<Edit> everywhere(
      Changelog changelog, Predicate<Mention> wanted, String name) {
    List<Edit> edits = new ArrayList<>();
    changelog.forEachPassage(
        (passage, origin) ->
            passage.mentions().stream()
                .filter(wanted)
                .flatMap(mention -> parts(mention).stream())
                .forEach(part -> edits.add(new Edit(part.shift(origin), name))));
    return edits;
  }

  private static List<Span> partsAt(Cursor cursor) {
    Mention mention = cursor.passage().mentionAt(cursor.local());
    return mention == null ? List.of() : parts(mention);
  }

  /** Where its number or login stands: as shown, and in the URL. */
  private static List<Span> parts(Mention mention) {
    List<Span> parts = new ArrayList<>(2);
    if (mention instanceof Handle handle && !handle.isBot()) {
      parts.add(handle.nameSpan());
      if (handle.profileLogin() != null) {
        parts.add(handle.profileLogin());
      }
    } else if (mention instanceof Reference reference) {
      Shown shown = reference.shown();
      Target target = reference.target();
      boolean numbered = target == null || target.number() > 0 || target.isPlaceholder();
      if (shown != null && numbered) {
        parts.add(shown.idSpan());
      }
      if (target != null && numbered) {
        parts.add(target.idSpan());
      }
    }
    return parts;
  }
}
