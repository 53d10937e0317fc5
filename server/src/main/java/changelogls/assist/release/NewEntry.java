package changelogls.assist.release;

import changelogls.assist.OpenChangelog;
import changelogls.assist.PullRequestText;
import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Handle;
import changelogls.text.Edit;
import changelogls.write.Additions;
import changelogls.write.EntryText;
import changelogls.write.PlainText;
import changelogls.write.ReleaseEdits;
import changelogls.write.Revision;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry that someone has worded, on its way into the pending release. */
public final class NewEntry {
  private final OpenChangelog opened;
  private final PullRequestText style;
  private final String words;
  private final int number;
  private final @Nullable String login;
  private final String section;
  private final boolean headingWasNamed;
  private final String line;

  /**
   * @param section null to let the first word decide
   * @param number the pull request, or 0
   */
  public NewEntry(
      OpenChangelog opened,
      String text,
      @Nullable String section,
      int number,
      @Nullable String author)
      throws Refusal {
    this.opened = opened;
    this.style = new PullRequestText(opened, null);
    this.words = PlainText.inlineOnly(text);
    if (words.isEmpty()) {
      throw new Refusal("the entry has no text");
    }
    this.number = number;
    this.login = author == null ? null : loginIn(author);
    SectionChoice sections = new SectionChoice(opened.changelog(), opened.changelog().current());
    String named = section == null ? "" : PlainText.inlineOnly(section);
    String kind =
        named.isEmpty() ? sections.forTitle(PullRequestTitle.of(words)) : sections.named(named);
    this.section = sections.headingFor(kind);
    this.headingWasNamed =
        !named.isEmpty()
            && !this.section.isEmpty()
            && opened.changelog().style().sections().labels().isEmpty();
    // A title that was copied from a commit often has the number already.
    boolean cited = passageOf(words).references().stream().anyMatch(own -> own.number() == number);
    this.line = sections.tagFor(kind, words) + style.entry(words, cited ? 0 : number, login);
  }

  /** The release that takes new entries; null if it has to be made. */
  public static @Nullable Release pendingIn(Changelog changelog) throws Refusal {
    Releasing.refuseIfConflicted(changelog);
    List<Release> pending = changelog.pendingReleases();
    if (pending.stream().map(Release::packageName).distinct().count() > 1) {
      throw new Refusal("several packages have a pending release here; use an editor to pick one");
    }
    return pending.isEmpty() || ReleaseEdits.isBlank(changelog) ? null : pending.get(0);
  }

  /** Empty if it goes under no heading. */
  public String section() {
    return section;
  }

  /** There are none if the pending release has the entry already. */
  public List<Edit> edits() throws Refusal {
    Changelog changelog = opened.changelog();
    if (isIn(changelog)) {
      return List.of();
    }
    Additions additions = new Additions(changelog, pendingIn(changelog));
    additions.add(section, EntryText.of(line));
    Revision revision = new Revision(changelog);
    revision.apply(additions.edits());
    revision.apply(style.definitions(revision.changelog(), number, login, line));
    // An unclosed fence can swallow the entry, and a section named like a version is a release.
    if (!isIn(revision.changelog())) {
      throw new Refusal(
          "the entry would not be read as a pending entry; check the section's name, and look for"
              + " an unclosed code block or comment");
    }
    return revision.edits();
  }

  private boolean isIn(Changelog changelog) throws Refusal {
    Release pending = pendingIn(changelog);
    Passage own = passageOf(line);
    return pending != null && pending.entries().stream().anyMatch(entry -> isSame(entry, own));
  }

  /** The same words for another pull request, or in another named section, are another entry. */
  private boolean isSame(Entry entry, Passage own) {
    Passage head = entry.head();
    boolean sameWords =
        head.normalized().equals(own.normalized())
            || (head.wording().key() == own.wording().key()
                && PlainText.oneLine(head.source()).contains(words));
    if (!sameWords) {
      return false;
    }
    return number > 0
        ? head.references().stream().anyMatch(cited -> cited.number() == number)
        : !headingWasNamed || entry.section().key().equals(Heading.keyOf(section));
  }

  private static Passage passageOf(String line) {
    return Changelog.parse("- " + line).passageAt(0);
  }

  private static String loginIn(String author) throws Refusal {
    String login = author.replaceFirst("^@", "").replaceFirst("\\[bot]$", "");
    if (login.isEmpty() || !Handle.hasOnlyLoginChars(login.replace(".", ""))) {
      throw new Refusal("\"" + author + "\" is not a login; give one such as octocat");
    }
    return login;
  }
}
