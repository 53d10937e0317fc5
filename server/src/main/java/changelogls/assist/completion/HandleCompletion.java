package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.assist.PullRequestText;
import changelogls.assist.completion.Suggestions.Icon;
import changelogls.assist.completion.Suggestions.Suggestion;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.sigs.Sig;
import changelogls.index.People;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.style.MentionForm;
import changelogls.text.Edit;
import changelogls.write.LinkEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Handles after {@code @}: the PR's author, then by match, then by recency and frequency. */
final class HandleCompletion {
  private static final int MAX_ITEMS = 50;

  /** One recent entry in this file outweighs this many in the workspace's other changelogs. */
  private static final int OWN_FILE_WEIGHT = 10;

  private static final double LEAD_WEIGHT = 0.1;

  private record Candidate(String login, Match match, double weight, String detail) {
    Candidate plus(Candidate other) {
      return new Candidate(login, match, weight + other.weight, detail);
    }
  }

  private final String typed;
  private final Map<String, Candidate> candidates = new HashMap<>();

  private HandleCompletion(String typed) {
    this.typed = typed.toLowerCase(Locale.ROOT);
  }

  /** The known people, and a link for a login that nobody has yet. */
  static Suggestions of(OpenChangelog opened, TypedMention typed) {
    List<Candidate> people = new ArrayList<>(known(opened, typed));
    String login = typed.typed();
    boolean isNew = !login.isEmpty() && people.stream().noneMatch(p -> p.match == Match.EXACT);
    if (isNew && !opened.changelog().style().handle().with(login).equals("@" + login)) {
      // It comes before the loose matches, which would credit somebody else.
      int prefixes = (int) people.stream().filter(p -> p.match == Match.PREFIX).count();
      people.add(
          Math.min(prefixes, MAX_ITEMS - 1),
          new Candidate(login, Match.EXACT, 0, "not in any changelog yet"));
    }
    return suggestions(opened, typed, people);
  }

  /** Only the known logins that go on from what was typed, and none once one is typed in full. */
  static Suggestions inProse(OpenChangelog opened, TypedMention typed) {
    List<Candidate> people = known(opened, typed);
    return suggestions(
        opened, typed, people.stream().takeWhile(person -> person.match == Match.PREFIX).toList());
  }

  private static List<Candidate> known(OpenChangelog opened, TypedMention typed) {
    HandleCompletion completion = new HandleCompletion(typed.typed());
    completion.addAuthor(opened, typed.cursor());
    // What is being typed is a mention too, but names nobody yet.
    Mention own = typed.cursor().mention();
    People here = new People(List.of(opened.summary().get()));
    completion.add(here, OWN_FILE_WEIGHT, own == null ? "" : own.id(), "in this file");
    completion.add(opened.otherPeople().get(), 1, "", "in other changelogs");
    for (Sig sig : opened.sigs().current()) {
      sig.chairs()
          .forEach(login -> completion.add(login, LEAD_WEIGHT, "chair of SIG " + sig.name()));
      sig.techLeads()
          .forEach(login -> completion.add(login, LEAD_WEIGHT, "tech lead of SIG " + sig.name()));
    }
    return completion.candidates.values().stream()
        .sorted(
            Comparator.comparing(Candidate::match)
                .thenComparing(Comparator.comparingDouble(Candidate::weight).reversed())
                .thenComparing(Candidate::login))
        .limit(MAX_ITEMS)
        .toList();
  }

  private static Suggestions suggestions(
      OpenChangelog opened, TypedMention typed, List<Candidate> people) {
    MentionForm form = opened.changelog().style().handle();
    List<Suggestion> items = new ArrayList<>();
    for (Candidate person : people.subList(0, Math.min(people.size(), MAX_ITEMS))) {
      // Without the space, VS Code would move a new login to the top.
      String filterText = typed.lead() + person.login + " ";
      List<Edit> edits =
          LinkEdits.mention(opened.changelog(), form, typed.replaced(), person.login);
      items.add(new Suggestion(Icon.PERSON, "@" + person.login, person.detail, filterText, edits));
    }
    return new Suggestions(items, true);
  }

  /** Adds the author of the pull request that stands nearest to the cursor. */
  private void addAuthor(OpenChangelog opened, Cursor cursor) {
    Reference nearest =
        cursor.passage().references().stream()
            .filter(reference -> reference.number() > 0)
            .min(Comparator.comparingInt(r -> Math.abs(r.span().end() - cursor.local())))
            .orElse(null);
    if (nearest == null) {
      return;
    }
    PrId id = opened.idOf(cursor.passage(), nearest);
    PullRequest pr = id == null ? null : opened.facts().pullRequest(id).orElse(null);
    String login = pr == null ? null : PullRequestText.loginOf(pr, opened);
    if (login == null) {
      return;
    }
    String key = login.toLowerCase(Locale.ROOT);
    Match match = Match.of(typed, key);
    if (match != Match.NONE) {
      Match rank = match == Match.EXACT ? match : Match.PREFIX;
      candidates.put(
          key, new Candidate(login, rank, Double.POSITIVE_INFINITY, "author of " + nearest.name()));
    }
  }

  private void add(People people, int weight, String beingTyped, String where) {
    for (Map.Entry<String, People.Person> known : people.all().entrySet()) {
      People.Person person = known.getValue();
      int mentions = person.mentions - (person.login.equalsIgnoreCase(beingTyped) ? 1 : 0);
      if (mentions > 0
          && !person.login.endsWith("]")
          && Match.of(typed, known.getKey()) != Match.NONE) {
        add(
            person.login,
            weight * person.weight,
            mentions + (mentions == 1 ? " mention " : " mentions ") + where);
      }
    }
  }

  private void add(String login, double weight, String detail) {
    String key = login.toLowerCase(Locale.ROOT);
    Match match = Match.of(typed, key);
    if (match != Match.NONE) {
      candidates.merge(key, new Candidate(login, match, weight, detail), Candidate::plus);
    }
  }
}
