package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
import changelogls.assist.navigation.BareLinks;
import changelogls.lint.Findings;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Target;
import changelogls.model.style.MentionForm;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.LinkEdits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns bare references and pasted URLs into the form that the file uses. */
final class LinkActions {
  private LinkActions() {}

  /** For the mentions in the selection; and, at one of several, for all in its entry. */
  static List<Action> at(OpenChangelog opened, Span selection) {
    Changelog changelog = opened.changelog();
    List<Action> actions = new ArrayList<>();
    List<List<Edit>> selected = rewrites(opened, selection);
    if (selected.isEmpty()) {
      return actions;
    }
    Edit first = selected.get(0).get(0);
    String title =
        selected.size() > 1
            ? "Link the " + selected.size() + " selected references"
            : "Write "
                + Findings.quote(changelog.text().slice(first.span()))
                + " in this file's style";
    actions.add(action(title, selected));

    int origin = changelog.start(changelog.indexAt(selection.start()));
    Entry entry = changelog.entryAt(selection.start());
    List<List<Edit>> inEntry =
        entry == null ? List.of() : rewrites(opened, entry.span().shift(origin));
    if (inEntry.size() > selected.size()) {
      actions.add(action("Link all references in this entry", inEntry));
    }
    return actions;
  }

  private static Action action(String title, List<List<Edit>> rewrites) {
    // Two mentions of one number would each add its definition.
    return new Action(
        Action.Purpose.REWRITE, title, rewrites.stream().flatMap(List::stream).distinct().toList());
  }

  private static List<List<Edit>> rewrites(OpenChangelog opened, Span span) {
    Changelog changelog = opened.changelog();
    List<List<Edit>> rewrites = new ArrayList<>();
    int end = Math.min(span.end() + 1, changelog.text().length());
    for (int at = changelog.blockStartAt(span.start());
        at < end;
        at += changelog.blockAt(at).source().length()) {
      Passage passage = changelog.passageAt(at);
      for (Mention mention : passage.mentions()) {
        Span place = mention.span().shift(at);
        List<Edit> edits =
            place.touches(span) ? rewrite(opened, passage, mention, place) : List.of();
        if (!edits.isEmpty() && !edits.get(0).text().equals(mention.span().of(passage.source()))) {
          rewrites.add(edits);
        }
      }
    }
    return rewrites;
  }

  private static List<Edit> rewrite(
      OpenChangelog opened, Passage passage, Mention mention, Span place) {
    Changelog changelog = opened.changelog();
    Link link = mention.link();
    boolean inBrackets = link == null && passage.linkAt(mention.span().start()) != null;
    // In an HTML attribute a link is no link, and after an exclamation mark it is an image.
    int start = mention.span().start();
    boolean glued = start > 0 && "\"'=!".indexOf(passage.source().charAt(start - 1)) >= 0;
    if (inBrackets || glued || (link != null && link.form() != Link.Form.URL)) {
      return List.of();
    }
    Repository home = opened.repository();
    if (!(mention instanceof Reference reference)) {
      MentionForm form = changelog.style().handle();
      return form.isBare()
          ? linked(mention.span().of(passage.source()), BareLinks.urlOf(mention, home), place)
          : LinkEdits.mention(changelog, form, place, mention.id());
    }
    Target target = reference.target();
    String project = reference.project();
    if (reference.number() == 0) {
      return List.of();
    }
    boolean own = project == null || (home != null && project.equals(home.path()));
    MentionForm form = target != null ? changelog.style().reference() : opened.linkedReference();
    // The file's form would drop a link's comment anchor, or turn an issue's URL into a PR's.
    boolean fits =
        target == null
            || (target.idSpan().end() >= target.span().end() - 1
                && (target.page() == Target.Page.PULL || (form != null && form.isBare())));
    if (own && fits && form != null && form.isMergeRequest() == reference.isMergeRequest()) {
      return LinkEdits.mention(changelog, form, place, mention.id());
    }
    return target != null
        ? linked((own ? "" : project) + reference.name(), target.span().of(passage.source()), place)
        : linked(mention.span().of(passage.source()), BareLinks.urlOf(mention, home), place);
  }

  private static List<Edit> linked(String text, @Nullable String url, Span place) {
    return url == null ? List.of() : List.of(new Edit(place, "[" + text + "](" + url + ")"));
  }
}
