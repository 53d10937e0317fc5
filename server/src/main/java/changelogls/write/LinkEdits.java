package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.style.MentionForm;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes links and their definitions. The edits are in the coordinates of the file. */
public final class LinkEdits {
  /** A file that defines numbers in each release has done so in one of this many. */
  private static final int RECENT_RELEASES = 3;

  private LinkEdits() {}

  /** Puts a pull request or person at {@code span}. The first edit is the text itself. */
  public static List<Edit> mention(Changelog changelog, MentionForm form, Span span, String id) {
    List<Edit> edits = new ArrayList<>(List.of(new Edit(span, form.with(id))));
    edits.addAll(define(changelog, form, id));
    return edits;
  }

  /** Adds the definition that a mention needs, unless it needs none or the file has it. */
  public static List<Edit> define(Changelog changelog, MentionForm form, String id) {
    String line = form.definitionOf(id);
    Definitions definitions = changelog.definitions();
    Passage example = line.isEmpty() ? null : definitions.example(form.isForPeople());
    if (example == null || definitions.find(line.substring(1, line.indexOf("]:"))) != null) {
      return List.of();
    }
    Span neighbour = form.isForPeople() ? null : lastRecentDefinition(changelog);
    return List.of(
        defineBeside(
            changelog,
            neighbour == null ? Definitions.spanOf(changelog, example) : neighbour,
            false,
            line));
  }

  /** Where each release defines its own numbers, a new one belongs with the newest of them. */
  private static @Nullable Span lastRecentDefinition(Changelog changelog) {
    List<Release> recent = new ArrayList<>(List.of(changelog.current()));
    changelog.published().stream().limit(RECENT_RELEASES).forEach(recent::add);
    for (Release release : recent) {
      Passages passages = release.passages();
      for (int i = passages.size() - 1; i >= 0; i--) {
        if (Definitions.definesANumber(passages.get(i))) {
          return passages
              .get(i)
              .block()
              .text()
              .shift(changelog.startOf(release) + passages.start(i));
        }
      }
    }
    return null;
  }

  /** Defines a mention's label with the URL of {@code example}, changed to lead to that mention. */
  public static List<Edit> defineLike(
      Changelog changelog, Passage example, String label, Mention mention) {
    Mention model = example.mentions().get(0);
    String url = example.links().get(0).target().of(example.source());
    int id = url.toLowerCase(Locale.ROOT).lastIndexOf(model.id().toLowerCase(Locale.ROOT));
    if (id < 0) {
      return List.of();
    }
    String start = url.substring(0, id);
    if (mention instanceof Reference reference
        && reference.project() != null
        && model instanceof Reference known
        && known.target() != null) {
      Repository repository = known.target().repository();
      start = start.replace(repository.url(), repository.site() + "/" + reference.project());
    }
    String line = definition(label, start + mention.id());
    return List.of(defineBeside(changelog, Definitions.spanOf(changelog, example), false, line));
  }

  public static String definition(String label, String url) {
    return "[" + label + "]: " + url;
  }

  /** Adds a definition on the line above or below the one at {@code neighbour}. */
  public static Edit defineBeside(Changelog changelog, Span neighbour, boolean above, String line) {
    String lineBreak = changelog.text().lineBreakAt(neighbour.start());
    return above
        ? Edit.insert(neighbour.start(), line + lineBreak)
        : Edit.insert(neighbour.end(), lineBreak + line);
  }
}
