package changelogls.model;

import static changelogls.model.Conventions.SLOT;

import changelogls.model.Conventions.Template;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the forms that a file's newest entries use, to find its {@link Conventions}. */
final class ConventionTally {
  /** Enough entries to outvote oddities, and few enough that today's habits win over old ones. */
  private static final int SAMPLE = 100;

  private final Definitions definitions;
  private final Map<String, Integer> repositories = new LinkedHashMap<>();
  private final Map<List<String>, Integer> references = new LinkedHashMap<>();
  private final Map<List<String>, Integer> handles = new LinkedHashMap<>();
  private final Map<String, Integer> bullets = new LinkedHashMap<>();
  private int cited;

  ConventionTally(Definitions definitions) {
    this.definitions = definitions;
  }

  void read(Release release) {
    for (int i = 0; i < release.entries().size() && cited < SAMPLE; i++) {
      Entry entry = release.entries().get(i);
      Block head = entry.head().block();
      if (entry.parent() == null && !entry.isNumbered() && head.text().length() > 0) {
        bullets.merge(head.source().substring(0, head.text().start()), 1, Integer::sum);
      }
      cited += entry.citations().isEmpty() ? 0 : 1;
      for (Passage passage : entry.passages()) {
        readMentions(passage);
      }
    }
  }

  private void readMentions(Passage passage) {
    Credit credit = passage.credit();
    for (Mention mention : passage.mentions()) {
      // A credit that is still being typed says less of the file than a finished one.
      int weight =
          credit != null && isFinished(passage, credit) && credit.span().contains(mention.span())
              ? 3
              : 1;
      if (mention instanceof Handle handle && !handle.isBot()) {
        handles.merge(form(passage, handle, handle.name()), weight, Integer::sum);
      } else if (mention instanceof Reference reference) {
        Target target = definitions.targetOf(passage, reference);
        if (target != null && !target.repository().host().isEmpty()) {
          repositories.merge(target.repository().url(), weight, Integer::sum);
        }
        if (isModel(reference)) {
          boolean pull = target != null && target.kind() == Target.Kind.PULL;
          List<String> form = form(passage, reference, Integer.toString(reference.number()));
          references.merge(form, pull ? 2 * weight : weight, Integer::sum);
        }
      }
    }
  }

  private static boolean isFinished(Passage passage, Credit credit) {
    String text = credit.span().of(passage.source());
    return !text.startsWith("(") || text.endsWith(")");
  }

  /** Whether a reference is sound, and all of it could be written again for another number. */
  private static boolean isModel(Reference reference) {
    Shown shown = reference.shown();
    Target target = reference.target();
    Link link = reference.link();
    return reference.number() > 0
        && (target == null || target.idSpan().end() == target.span().end())
        && (shown != null
            ? shown.number() == reference.number()
            : link != null && link.form() == Link.Form.URL);
  }

  private List<String> form(Passage passage, Mention mention, String id) {
    Link link = mention.link();
    Passage definition =
        link == null || link.hasUrl() ? null : definitions.find(link.target().of(passage.source()));
    return List.of(
        withSlots(mention.span().of(passage.source()), id),
        definition == null ? "" : withSlots(lineOf(definition), id));
  }

  private static String lineOf(Passage definition) {
    Span text = definition.block().text();
    return definition
        .source()
        .substring(text.start(), Lines.end(definition.source(), text.start()));
  }

  /** Replaces {@code id} where it stands alone and ends a link's text or its URL. */
  private static String withSlots(String text, String id) {
    StringBuilder result = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int end = at + id.length();
      boolean slot =
          text.regionMatches(true, at, id, 0, id.length())
              && (at == 0 || !Ids.isWordChar(text.charAt(at - 1)))
              && (end == text.length() || "])>*`".indexOf(text.charAt(end)) >= 0);
      result.append(slot ? SLOT : text.substring(at, at + 1));
      at = slot ? end : at + 1;
    }
    return result.toString();
  }

  Conventions result() {
    String url = commonest(repositories, "");
    List<String> reference = commonest(references, List.of("#" + SLOT, ""));
    List<String> handle = commonest(handles, List.of("@" + SLOT, ""));
    Repository repository = url.isEmpty() ? null : Repository.named(url);
    Template pull = new Template(reference.get(0), reference.get(1));
    // Whoever links PRs will link the first author too.
    String person =
        handles.isEmpty() && repository != null && pull.text().contains("](")
            ? "[@" + SLOT + "](" + repository.site() + "/" + SLOT + ")"
            : handle.get(0);
    return new Conventions(
        repository, pull, new Template(person, handle.get(1)), commonest(bullets, "- "));
  }

  private static <T> T commonest(Map<T, Integer> counts, T fallback) {
    T best = fallback;
    int most = 0;
    for (Map.Entry<T, Integer> count : counts.entrySet()) {
      if (count.getValue() > most) {
        best = count.getKey();
        most = count.getValue();
      }
    }
    return best;
  }
}
