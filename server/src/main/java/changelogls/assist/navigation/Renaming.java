package changelogls.assist.navigation;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Changes a PR's number or a handle together with its URL. */
public final class Renaming {
  private Renaming() {}

  /** The name under the cursor, without its sigil. */
  public static @Nullable Span target(OpenChangelog opened, int offset) {
    Cursor cursor = Cursor.at(opened.changelog(), offset);
    List<Span> parts = partsAt(cursor);
    return parts.isEmpty()
        ? null
        : parts.stream().filter(part -> part.touches(offset)).findFirst().orElse(parts.get(0));
  }

  /**
   * The ranges to type in at once; none unless they hold the same text and the cursor is in one.
   */
  public static List<Span> linked(OpenChangelog opened, int offset) {
    Cursor cursor = Cursor.at(opened.changelog(), offset);
    List<Span> parts = partsAt(cursor);
    Text text = opened.changelog().text();
    boolean twins = parts.size() == 2 && text.slice(parts.get(0)).equals(text.slice(parts.get(1)));
    return twins && parts.stream().anyMatch(part -> part.touches(offset)) ? parts : List.of();
  }

  /**
   * A person is renamed throughout the file. A number changes only here, because the reason to
   * change one is that this entry has the wrong one, and another entry may have it rightly.
   *
   * @throws IllegalArgumentException with the reason, if the new name is no number or login
   */
  public static List<Edit> rename(OpenChangelog opened, int offset, String typed) {
    Changelog changelog = opened.changelog();
    Cursor cursor = Cursor.at(changelog, offset);
    Mention mention = cursor.mention();
    if (mention == null || parts(mention).isEmpty()) {
      return List.of();
    }
    String name = typed.strip().replaceFirst("^[@#!]", "");
    if (mention instanceof Handle handle) {
      if (name.isEmpty() || !Handle.hasOnlyLoginChars(name)) {
        throw new IllegalArgumentException(
            "A handle has only letters, digits, hyphens and underscores.");
      }
      // Elsewhere, a link that leads to another person is not this one's to take.
      return everywhere(
          changelog,
          (passage, other) ->
              other instanceof Handle person
                  && person.sameAs(handle)
                  && (other.equals(handle) || isSound(passage, person)),
          name);
    }
    if (Ids.number(name) == 0) {
      throw new IllegalArgumentException("A reference needs a number.");
    }
    if (mention instanceof Reference reference && isLabelOf(reference, mention)) {
      // A label and its definition can only change together.
      return everywhere(changelog, (passage, other) -> isLabelOf(reference, other), name);
    }
    return partsAt(cursor).stream().map(part -> new Edit(part, name)).toList();
  }

  private static boolean isLabelOf(Reference reference, Mention other) {
    Link link = other.link();
    return link != null
        && (other.isDefinition() || !link.hasUrl())
        && other instanceof Reference same
        && same.sameAs(reference);
  }

  private static boolean isSound(Passage passage, Handle handle) {
    Span login = handle.profileLogin();
    return login == null || login.of(passage.source()).equalsIgnoreCase(handle.name());
  }

  private static List<Edit> everywhere(
      Changelog changelog, BiPredicate<Passage, Mention> wanted, String name) {
    Set<Edit> edits = new LinkedHashSet<>();
    Map<String, String> newLabels = new HashMap<>();
    changelog.forEachPassage(
        (passage, origin) -> {
          for (Mention mention : passage.mentions()) {
            if (wanted.test(passage, mention)) {
              List<Edit> own =
                  parts(mention).stream()
                      .filter(part -> !isDisplayName(passage, mention, part))
                      .map(part -> new Edit(part, name))
                      .toList();
              own.forEach(edit -> edits.add(edit.shift(origin)));
              noteNewLabel(changelog, passage, mention, own, newLabels);
            }
          }
        });
    changelog.forEachPassage(
        (passage, origin) -> {
          for (Link link : passage.links()) {
            boolean ownLabel =
                link.form() == Link.Form.LABELLED && link.target().start() > link.text().start();
            String label =
                ownLabel
                    ? newLabels.get(Definitions.normalize(link.target().of(passage.source())))
                    : null;
            if (label != null) {
              edits.add(new Edit(link.target().shift(origin), label));
            }
          }
        });
    return List.copyOf(edits);
  }

  /** In {@code [Ada](https://github.com/ada)}, the text is her name and not her login. */
  private static boolean isDisplayName(Passage passage, Mention mention, Span part) {
    return mention instanceof Handle handle
        && handle.profileLogin() != null
        && part.start() == handle.nameSpan().start()
        && !passage.source().startsWith("@", part.start() - 1)
        && !passage.source().startsWith("@[", part.start() - 2)
        && !handle.profileLogin().of(passage.source()).equals(handle.name());
  }

  /** When a definition's label changes, the links that name it in full must follow. */
  private static void noteNewLabel(
      Changelog changelog,
      Passage passage,
      Mention mention,
      List<Edit> edits,
      Map<String, String> newLabels) {
    Link link = mention.link();
    if (link == null || !mention.isDefinition()) {
      return;
    }
    Span span = link.text();
    String label = span.of(passage.source());
    List<Edit> inLabel =
        edits.stream()
            .filter(edit -> span.contains(edit.span()))
            .map(edit -> edit.shift(-span.start()))
            .toList();
    String renamed = Edits.apply(label, inLabel);
    if (!renamed.equalsIgnoreCase(label) && changelog.definitions().find(renamed) != null) {
      throw new IllegalArgumentException("The file already defines [" + renamed + "].");
    }
    newLabels.put(Definitions.normalize(label), renamed);
  }

  /** The {@link #parts} of the mention under the cursor, in the coordinates of the file. */
  private static List<Span> partsAt(Cursor cursor) {
    Mention mention = cursor.mention();
    return mention == null
        ? List.of()
        : parts(mention).stream().map(part -> part.shift(cursor.origin())).toList();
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
