package changelogls.facts.git;

import changelogls.facts.CherryPicks;
import java.util.Collection;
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
 */
record CommitMessage(int number, String title, String forkOwner, String branch, String body) {
  private static final int MAX_TITLE_LENGTH = 300;

  private static final Pattern MERGE =
      Pattern.compile(
          "(?:Merge pull request|Auto merge of|Rollup merge of) #(\\d{1,9}) (?:from|-) "
              + "(?:([^/:\\s]++)[/:])?([^,\\s]*+).*");
  private static final Pattern GITEA_MERGE =
      Pattern.compile("Merge pull request '(.*)' \\(#(\\d{1,9})\\) from .*");
  private static final Pattern SQUASH = Pattern.compile("\\(([#!])(\\d{1,9})\\)$");
  private static final Pattern GITLAB_TRAILER =
      Pattern.compile("^See merge request (\\S*?)!(\\d{1,9})$", Pattern.MULTILINE);

  /** The repositories are those of the remotes: a trailer that names another is not believed. */
  static CommitMessage parse(String message, Collection<String> repositories) {
    String subject = firstLine(message);
    int subjectEnd = message.indexOf('\n');
    String body = subjectEnd < 0 ? "" : message.substring(subjectEnd).strip();
    if (body.contains("See merge request ")) {
      Matcher trailer = GITLAB_TRAILER.matcher(body);
      if (trailer.find() && isOneOf(trailer.group(1), repositories)) {
        boolean generated = subject.startsWith("Merge branch ");
        String title = generated ? firstLine(body.substring(0, trailer.start())) : subject;
        return new CommitMessage(Integer.parseInt(trailer.group(2)), title, "", "", body);
      }
    }
    Matcher merge = MERGE.matcher(subject);
    if (merge.matches()) {
      String owner = merge.group(2) == null ? "" : merge.group(2);
      int number = Integer.parseInt(merge.group(1));
      return new CommitMessage(number, firstLine(body), owner, merge.group(3), body);
    }
    Matcher gitea = GITEA_MERGE.matcher(subject);
    if (gitea.matches()) {
      return new CommitMessage(Integer.parseInt(gitea.group(2)), gitea.group(1), "", "", body);
    }
    Matcher squash = SQUASH.matcher(subject);
    if (squash.find(Math.max(0, subject.lastIndexOf('(')))
        && (squash.group(1).equals("!") || !onGitLab(repositories))) {
      String title = subject.substring(0, squash.start()).strip();
      return new CommitMessage(Integer.parseInt(squash.group(2)), title, "", "", body);
    }
    return new CommitMessage(0, subject, "", "", body);
  }

  /** Whether an {@code owner/name} from a message is one of the repositories, or could be. */
  static boolean isOneOf(String path, Collection<String> repositories) {
    String ending = "/" + path.toLowerCase(Locale.ROOT);
    return path.isEmpty()
        || repositories.isEmpty()
        || repositories.stream().anyMatch(repository -> repository.endsWith(ending));
  }

  /** There {@code #12} is an issue, and issues are numbered apart from merge requests. */
  private static boolean onGitLab(Collection<String> repositories) {
    return !repositories.isEmpty()
        && repositories.stream().allMatch(repository -> repository.startsWith("gitlab."));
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
