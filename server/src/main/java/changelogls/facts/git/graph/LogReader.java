package changelogls.facts.git.graph;

import changelogls.facts.Author;
import changelogls.facts.Author.Certainty;
import changelogls.facts.git.command.Fields;
import changelogls.facts.git.command.Git;
import changelogls.model.reference.Repository;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Streams commits from git into a graph, adding to an earlier one where it can. */
public final class LogReader {
  private static final List<String> COMMAND =
      List.of(
          "rev-list",
          "--topo-order",
          "--reverse",
          "--ignore-missing",
          "--encoding=UTF-8",
          "--format=%P%x00%ct%x00%an%x00%ae%x00%B%x00",
          "--stdin");
  private static final Pattern NOREPLY =
      Pattern.compile("(?:\\d++[+-])?([^@]++)@users\\.noreply\\..+");

  private final Collection<Repository> repositories;
  private final boolean issuesApart;
  private final CommitList commits = new CommitList();
  private final Effects effects;
  private final OriginalAuthors originals;
  private final Map<Author, Author> authors = new HashMap<>();

  private LogReader(Git git, Collection<Repository> repositories, boolean issuesApart) {
    this.originals = new OriginalAuthors(git, this::mergedElsewhere);
    this.repositories = repositories;
    this.issuesApart = issuesApart;
    this.effects = new Effects(commits, repositories);
  }

  public static CommitGraph read(
      Git git, Refs refs, boolean issuesApart, @Nullable CommitGraph earlier) throws IOException {
    LogReader reader = new LogReader(git, List.copyOf(refs.remotes().values()), issuesApart);
    StringBuilder revisions = new StringBuilder();
    new TreeSet<>(refs.tips()).forEach(tip -> revisions.append(tip).append('\n'));
    // Deepening a clone gives old commits new parents, and other remotes change what messages mean.
    if (earlier != null
        && earlier.refs().shallowCommits().equals(refs.shallowCommits())
        && earlier.refs().remotes().equals(refs.remotes())) {
      for (int position = 0; position < earlier.size(); position++) {
        reader.effects.add(earlier.at(position));
      }
      earlier.refs().tips().forEach(tip -> revisions.append('^').append(tip).append('\n'));
    }
    return new CommitGraph(
        refs,
        refs.tips().isEmpty()
            ? new CommitList()
            : git.run(COMMAND, revisions.toString(), reader::readAll));
  }

  private CommitList readAll(InputStream output) throws IOException {
    Fields fields = new Fields(output);
    for (String hashes = fields.next(); !hashes.isEmpty(); hashes = fields.next()) {
      add(hashes, fields.next(), fields.next(), fields.next(), fields.next());
    }
    return commits;
  }

  /**
   * @param hashes git's own line "commit HASH", and a line with the parents
   */
  private void add(String hashes, String seconds, String name, String email, String text) {
    int start = hashes.indexOf(' ') + 1;
    int end = hashes.indexOf('\n', start);
    String hash = hashes.substring(start, end);
    if (commits.positionOf(hash) >= 0) {
      return;
    }
    int[] parents = positionsOf(hashes.substring(end + 1).split(" "));
    CommitMessage message = CommitMessage.parse(text, repositories, issuesApart);
    Author author =
        parents.length > 1 || !message.branch().isEmpty()
            ? mergedAuthor(message, parents)
            : author(name, email);
    if (author.bot() && message.number() > 0 && message.cherryPick()) {
      author = creditedForBackport(author, message, parents);
    }
    long time = seconds.isEmpty() || seconds.length() > 12 ? 0 : Long.parseLong(seconds);
    Author shared = authors.computeIfAbsent(author, first -> first);
    effects.add(new Commit(Commit.idOf(hash), parents, time, shared, message, effects.of(message)));
  }

  private int[] positionsOf(String[] hashes) {
    int[] positions = new int[hashes.length];
    int found = 0;
    for (String hash : hashes) {
      int position = hash.isEmpty() ? -1 : commits.positionOf(hash);
      if (position >= 0) {
        positions[found++] = position;
      }
    }
    return Arrays.copyOf(positions, found);
  }

  /** The original's author stands in for the robot that copied a pull request. */
  private Author creditedForBackport(Author robot, CommitMessage message, int[] parents) {
    int number = OriginalAuthors.originalOf(message);
    if (number == 0) {
      return robot;
    }
    Commit known = effects.mergeOf(number);
    Author original = known != null ? known.author : originals.of(number);
    if (original.login() != null || parents.length < 2) {
      return original;
    }
    // A copied commit keeps its author.
    Author tip = commits.get(parents[1]).author;
    return tip.login() == null
        ? tip
        : new Author(tip.login(), Certainty.GUESS, tip.name(), tip.bot());
  }

  private OriginalAuthors.Merged mergedElsewhere(String[] nameEmailSubject) {
    CommitMessage message = CommitMessage.parse(nameEmailSubject[2], repositories, issuesApart);
    return new OriginalAuthors.Merged(
        message.number(),
        message.branch().isEmpty()
            ? author(nameEmailSubject[0], nameEmailSubject[1])
            : mergedAuthor(message, new int[0]));
  }

  private static Author author(String name, String email) {
    Matcher noreply = email.contains("noreply") ? NOREPLY.matcher(email) : null;
    return noreply != null && noreply.matches()
        ? Author.of(noreply.group(1), Certainty.LIKELY, name, false)
        : new Author(null, Certainty.NONE, name, name.endsWith("[bot]"));
  }

  /** A merge commit's own author is whoever pressed the button, so the branch is asked instead. */
  private Author mergedAuthor(CommitMessage message, int[] parents) {
    Author tip = parents.length > 1 ? commits.get(parents[1]).author : Author.UNKNOWN;
    String owner = message.forkOwner();
    String ownerPath = "/" + owner.toLowerCase(Locale.ROOT) + "/";
    if (owner.equalsIgnoreCase(tip.login()) || tip.bot()) {
      return tip;
    }
    if (!owner.isEmpty()
        && repositories.stream().noneMatch(remote -> remote.id().contains(ownerPath))) {
      return Author.of(owner, Certainty.GUESS, tip.name(), false);
    }
    // The last commit of a branch need not be by the one who opened the pull request.
    return tip.login() == null ? tip : new Author(tip.login(), Certainty.GUESS, tip.name(), false);
  }
}
