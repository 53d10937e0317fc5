package changelogls.facts.git.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.Author;
import changelogls.facts.Author.Certainty;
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
          "--format=%P%n%ct%n%an%n%ae%n%B%x00",
          "--stdin");
  private static final int MAX_COMMIT_BYTES = 16 << 10;
  private static final Pattern NOREPLY =
      Pattern.compile("(?:\\d++[+-])?([^@]++)@users\\.noreply\\..+");

  private final Collection<Repository> repositories;
  private final boolean issuesApart;
  private final Effects effects;
  private final OriginalAuthors originals;
  private final Map<Author, Author> authors = new HashMap<>();

  private LogReader(Git git, Collection<Repository> repositories, boolean issuesApart) {
    this.originals = new OriginalAuthors(git, this::mergedElsewhere);
    this.repositories = repositories;
    this.issuesApart = issuesApart;
    this.effects = new Effects(repositories);
  }

  public static CommitGraph read(
      Git git, Refs refs, boolean issuesApart, @Nullable CommitGraph earlier) throws IOException {
    LogReader reader = new LogReader(git, List.copyOf(refs.remotes().values()), issuesApart);
    StringBuilder revisions = new StringBuilder();
    refs.tips().stream().sorted().forEach(tip -> revisions.append(tip).append('\n'));
    // Deepening a clone gives old commits new parents, and other remotes change what messages mean.
    if (earlier != null
        && earlier.refs().shallowCommits().equals(refs.shallowCommits())
        && earlier.refs().remotes().equals(refs.remotes())) {
      earlier.commits().forEach(reader.effects::add);
      earlier.refs().tips().forEach(tip -> revisions.append('^').append(tip).append('\n'));
    }
    List<Commit> commits =
        refs.tips().isEmpty() ? List.of() : git.run(COMMAND, revisions.toString(), reader::readAll);
    Map<String, Integer> tips = new HashMap<>();
    refs.tips()
        .forEach(tip -> tips.put(tip, commits.isEmpty() ? -1 : reader.effects.positionOf(tip)));
    return new CommitGraph(refs, commits, tips);
  }

  private List<Commit> readAll(InputStream output) throws IOException {
    byte[] chunk = new byte[64 << 10];
    byte[] commit = new byte[MAX_COMMIT_BYTES];
    int length = 0;
    for (int read = output.read(chunk); read >= 0; read = output.read(chunk)) {
      for (int i = 0; i < read; i++) {
        if (chunk[i] == 0) {
          add(new String(commit, 0, length, UTF_8).stripLeading().split("\n", 6));
          length = 0;
        } else if (length < commit.length) {
          commit[length++] = chunk[i];
        }
      }
    }
    return List.copyOf(effects.commits());
  }

  /** The fields are git's own "commit HASH" line and then those of the format. */
  private void add(String[] cutFields) {
    String[] fields = Arrays.copyOf(cutFields, 6);
    Arrays.fill(fields, cutFields.length, 6, "");
    String hash = fields[0].substring("commit ".length());
    if (effects.positionOf(hash) >= 0) {
      return;
    }
    int[] parents =
        Arrays.stream(fields[1].split(" "))
            .filter(parent -> parent.length() >= Commit.ID_DIGITS)
            .mapToInt(effects::positionOf)
            .filter(position -> position >= 0)
            .toArray();
    CommitMessage message = CommitMessage.parse(fields[5], repositories, issuesApart);
    Author author =
        parents.length > 1 || !message.branch().isEmpty()
            ? mergedAuthor(message, parents)
            : author(fields[3], fields[4]);
    if (author.bot() && message.number() > 0 && message.cherryPick()) {
      author = creditedForBackport(author, message, parents);
    }
    long time = fields[2].isEmpty() || fields[2].length() > 12 ? 0 : Long.parseLong(fields[2]);
    Author shared = authors.computeIfAbsent(author, first -> first);
    effects.add(new Commit(Commit.idOf(hash), parents, time, shared, message, effects.of(message)));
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
    Author tip = effects.commits().get(parents[1]).author;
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
    Matcher noreply = NOREPLY.matcher(email);
    return noreply.matches()
        ? Author.of(noreply.group(1), Certainty.LIKELY, name, false)
        : new Author(null, Certainty.NONE, name, name.endsWith("[bot]"));
  }

  /** A merge commit's own author is whoever pressed the button, so the branch is asked instead. */
  private Author mergedAuthor(CommitMessage message, int[] parents) {
    Author tip = parents.length > 1 ? effects.commits().get(parents[1]).author : Author.UNKNOWN;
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
