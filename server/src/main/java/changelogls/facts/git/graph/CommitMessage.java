package changelogls.facts.git.graph;

import changelogls.facts.CherryPicks;
import changelogls.model.reference.Forge;
import changelogls.model.reference.Repository;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A commit message, read for the pull request that it merges.
 *
 * @param number 0 if it merges none
 * @param title the pull request's title, or else the subject
 * @param forkOwner the owner of the merged branch, or empty
 * @param branch the merged branch, or empty
 * @param forge the one that writes such messages, if only one does
 */
record CommitMessage(
    int number, String title, String forkOwner, String branch, String body, Forge forge) {
  private static final int MAX_TITLE_LENGTH = 300;

  private static final Pattern SQUASH = Pattern.compile("\\(([#!])(\\d{1,9})\\)$");
  private static final Pattern TRAILER = Pattern.compile(Forge.MERGE_TRAILER, Pattern.MULTILINE);

  private record MergeSubject(Forge forge, Pattern pattern) {}

  /** Every forge's subjects are read in every repository, since projects move between forges. */
  private static final List<MergeSubject> SUBJECTS =
      Arrays.stream(Forge.values())
          .flatMap(
              forge ->
                  forge.mergeSubjects().stream()
                      .map(subject -> new MergeSubject(forge, Pattern.compile(subject))))
          .toList();

  /**
   * @param remotes a line that names any other repository is not believed
   * @param issuesApart whether {@code (#12)} names an issue, and so says nothing of pull request 12
   */
  static CommitMessage parse(String message, Collection<Repository> remotes, boolean issuesApart) {
    String subject = firstLine(message);
    int subjectEnd = message.indexOf('\n');
    String body = subjectEnd < 0 ? "" : message.substring(subjectEnd).strip();
    if (body.contains("See merge request ")) {
      Matcher trailer = TRAILER.matcher(body);
      if (trailer.find() && isOneOf(trailer.group(1), remotes)) {
        boolean generated = subject.startsWith("Merge branch ");
        String title = generated ? firstLine(body.substring(0, trailer.start())) : subject;
        int number = Integer.parseInt(trailer.group(2));
        return new CommitMessage(number, title, "", "", body, Forge.GITLAB);
      }
    }
    for (MergeSubject known : Forge.mayBeMerge(subject) ? SUBJECTS : List.<MergeSubject>of()) {
      Matcher merge = known.pattern.matcher(subject);
      if (merge.matches()) {
        String title = group(merge, "title");
        return new CommitMessage(
            Integer.parseInt(merge.group("number")),
            title.isEmpty() ? titleIn(body) : title,
            group(merge, "owner"),
            group(merge, "branch"),
            body,
            known.forge);
      }
    }
    Matcher squash = subject.endsWith(")") ? SQUASH.matcher(subject) : null;
    if (squash != null
        && squash.find(Math.max(0, subject.lastIndexOf('(')))
        && (squash.group(1).equals("!") || !issuesApart)) {
      String title = subject.substring(0, squash.start()).strip();
      int number = Integer.parseInt(squash.group(2));
      return new CommitMessage(number, title, "", "", body, Forge.UNKNOWN);
    }
    return new CommitMessage(0, subject, "", "", body, Forge.UNKNOWN);
  }

  /** The first line, or the one below it if that only opens git's list of the merged commits. */
  private static String titleIn(String body) {
    return firstLine(body.startsWith("* commit '") ? body.substring(body.indexOf('\n') + 1) : body);
  }

  /** The text of a named group, or the empty string if the pattern or the match has none. */
  private static String group(Matcher match, String name) {
    String text = match.pattern().pattern().contains("<" + name + ">") ? match.group(name) : null;
    return text == null ? "" : text;
  }

  /** Whether a path or URL from a message is one of the remotes, or could be. */
  static boolean isOneOf(String name, Collection<Repository> remotes) {
    String path = name.contains("://") ? Repository.named(name).path() : name;
    String ending = "/" + path.toLowerCase(Locale.ROOT);
    return path.isEmpty()
        || remotes.isEmpty()
        || remotes.stream().anyMatch(remote -> remote.id().endsWith(ending));
  }

  private static String firstLine(String text) {
    int end = text.indexOf('\n');
    return text.substring(0, Math.min(end < 0 ? text.length() : end, MAX_TITLE_LENGTH)).strip();
  }

  boolean cherryPick() {
    return CherryPicks.suggestedBy(title)
        || CherryPicks.suggestedBy(branch)
        || body.contains("(cherry picked from commit ");
  }
}
