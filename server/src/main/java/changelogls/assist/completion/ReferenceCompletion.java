package changelogls.assist.completion;

import changelogls.assist.OpenChangelog;
import changelogls.assist.completion.Suggestions.Icon;
import changelogls.assist.completion.Suggestions.Suggestion;
import changelogls.model.reference.Ids;
import changelogls.model.style.MentionForm;
import changelogls.write.LinkEdits;
import java.util.ArrayList;
import java.util.List;

/** Offers merged PRs, and turns any typed {@code #123} into the link that the file uses. */
final class ReferenceCompletion {
  private ReferenceCompletion() {}

  static Suggestions of(OpenChangelog opened, TypedMention typed) {
    Suggestions link = linkFor(opened, typed);
    List<Suggestion> items = new ArrayList<>(PullRequestCompletion.of(opened, typed));
    if (items.isEmpty()) {
      return link;
    }
    // A number that was typed in full must not be taken for the start of a longer one.
    boolean exact = (items.get(0).label() + " ").startsWith(typed.sigil() + typed.typed() + " ");
    items.addAll(exact ? 1 : 0, link.items());
    return new Suggestions(items, true);
  }

  private static Suggestions linkFor(OpenChangelog opened, TypedMention typed) {
    MentionForm form = opened.changelog().style().reference();
    // A file of bare references stays bare; one without any gets links if it can.
    boolean bareByHabit = form.isBare() && opened.settings().repository() == null;
    MentionForm linked = bareByHabit ? null : opened.linkedReference();
    if (linked == null || linked.isMergeRequest() != (typed.sigil() == '!')) {
      return Suggestions.NONE;
    }
    String number = typed.typed();
    if (Ids.number(number) == 0) {
      return new Suggestions(List.of(), number.isEmpty());
    }
    Suggestion link =
        new Suggestion(
            Icon.REFERENCE,
            typed.sigil() + number,
            linked.with(number),
            // Without the space, VS Code would move it above the whole credit of a known PR.
            typed.lead() + number + " ",
            LinkEdits.mention(opened.changelog(), linked, typed.replaced(), number));
    return new Suggestions(List.of(link), true);
  }
}
