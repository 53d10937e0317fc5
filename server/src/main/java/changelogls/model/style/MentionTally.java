package changelogls.model.style;

import static changelogls.model.style.MentionForm.SLOT;

import changelogls.model.Definitions;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;
import java.util.List;

/** Counts the ways in which a file's newest entries write pull requests and people. */
final class MentionTally {
  /** Enough entries to outvote oddities, and few enough that today's habits win over old ones. */
  private static final int SAMPLE = 100;

  private final Definitions definitions;
  private final Votes<MentionForm> references = new Votes<>();
  private final Votes<MentionForm> handles = new Votes<>();

  MentionTally(List<Release> releases, Definitions definitions) {
    this.definitions = definitions;
    int cited = 0;
    for (Release release : releases) {
      for (int i = 0; i < release.entries().size() && cited < SAMPLE; i++) {
        Entry entry = release.entries().get(i);
        cited += entry.citations().isEmpty() ? 0 : 1;
        for (Passage passage : entry.passages()) {
          readMentions(passage);
        }
      }
    }
  }

  MentionForm reference() {
    return references.winner(new MentionForm("#" + SLOT, ""));
  }

  MentionForm handle() {
    Target pull = reference().target();
    // Whoever links pull requests will link the first author too.
    String first =
        pull != null && reference().text().contains("](")
            ? "[@" + SLOT + "](" + pull.repository().site() + "/" + SLOT + ")"
            : "@" + SLOT;
    return handles.winner(new MentionForm(first, ""));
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
        handles.add(form(passage, handle, handle.name()), weight);
      } else if (mention instanceof Reference reference) {
        Target target = definitions.targetOf(passage, reference);
        if (isModel(reference)) {
          boolean pull = target != null && target.page() == Target.Page.PULL;
          MentionForm form = form(passage, reference, Integer.toString(reference.number()));
          references.add(form, pull ? 2 * weight : weight);
        }
      }
    }
  }

  private static boolean isFinished(Passage passage, Credit credit) {
    // This runs for each mention, so the credit, which may hold thousands, must not be copied.
    String source = passage.source();
    return !source.startsWith("(", credit.span().start())
        || source.startsWith(")", credit.span().end() - 1);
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

  private MentionForm form(Passage passage, Mention mention, String id) {
    Link link = mention.link();
    Passage definition = link == null ? null : definitions.find(passage, link);
    return new MentionForm(
        withSlots(mention.span().of(passage.source()), id),
        definition == null ? "" : withSlots(lineOf(definition), id));
  }

  /** Up to the end of its URL. A title after that is about one pull request only. */
  private static String lineOf(Passage definition) {
    String source = definition.source();
    int end = definition.links().get(0).target().end();
    return source.substring(
        definition.block().text().start(), source.startsWith(">", end) ? end + 1 : end);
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
}
