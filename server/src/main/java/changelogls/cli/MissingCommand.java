package changelogls.cli;

import changelogls.assist.OpenChangelog;
import changelogls.assist.PullRequestText;
import changelogls.assist.Refusal;
import changelogls.assist.release.MissingEntries;
import changelogls.assist.release.NewEntry;
import changelogls.cli.report.JsonRows;
import changelogls.cli.report.Tally;
import changelogls.cli.terminal.Console;
import changelogls.config.Json;
import changelogls.facts.Chore;
import changelogls.facts.History;
import changelogls.model.Changelog;
import changelogls.model.release.ReleaseId;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "missing",
    description =
        "Prints an entry for each pull request that was merged since the last tag and is not in the changelog.",
    footer =
        "%nThe exit code is 0 even if entries are missing, and 2 if the command could not run.")
final class MissingCommand extends Subcommand {
  @Mixin FactOptions sources = new FactOptions();

  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A file, or a folder to search. Default: this folder.")
  String path = ".";

  @Option(names = "--all", description = "Includes bots, dependency updates and other chores.")
  boolean all;

  @Option(names = "--write", description = "Adds the entries to the pending release.")
  boolean write;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  DataFormat format = DataFormat.TEXT;

  @Override
  public Integer call() {
    return OneChangelog.at(path, console(), this::list);
  }

  private void list(OneChangelog target) throws IOException, Refusal {
    Console console = console();
    OpenChangelog opened = target.withFacts(sources);
    Changelog changelog = target.changelog();
    History history = opened.facts().history().orElse(null);
    if (history == null) {
      throw new Refusal("missing needs git, and a file in a git repository");
    }
    if (history.doubt().isPresent()) {
      throw new Refusal(history.doubt().get());
    }
    MissingEntries missing = new MissingEntries(opened, all);
    if (write) {
      target.write(missing.edits(changelog, NewEntry.pendingIn(changelog)));
    }
    if (format == DataFormat.JSON) {
      JsonRows rows = new JsonRows(console.out());
      missing.proposals().forEach(proposal -> rows.add(row(proposal, opened)));
      rows.close();
    } else {
      String bullet = changelog.style().lists().bullet();
      for (MissingEntries.Proposal proposal : missing.proposals()) {
        console.say(bullet + proposal.text());
      }
    }
    console.tell(summary(missing, changelog, history, write));
  }

  private static JsonObject row(MissingEntries.Proposal proposal, OpenChangelog opened) {
    Chore chore = proposal.chore();
    return Json.object(
        "number", proposal.pr().number(),
        "title", proposal.pr().title(),
        "author", PullRequestText.loginOf(proposal.pr(), opened),
        "section", proposal.section().isEmpty() ? null : proposal.section(),
        "entry", proposal.text(),
        "chore", chore == null ? null : chore.name().toLowerCase(Locale.ROOT));
  }

  /** A project that tags its releases on branches has only old tags in HEAD. */
  private static Optional<String> start(Changelog changelog, History history) {
    ReleaseId inHead = history.lastTag().map(ReleaseId::parse).orElse(null);
    ReleaseId newest = changelog.published().isEmpty() ? null : changelog.published().get(0).id();
    boolean later =
        newest != null && (inHead == null || newest.version().compareTo(inHead.version()) > 0);
    return newest != null && later ? history.tag(newest).or(history::lastTag) : history.lastTag();
  }

  static String summary(
      MissingEntries missing, Changelog changelog, History history, boolean written) {
    int count = missing.proposals().size();
    String requests =
        (count == 0 ? "No pull request" : Tally.count(count, "pull request"))
            + start(changelog, history).map(tag -> " merged since " + tag).orElse("");
    int fragments = missing.inFragments();
    int chores = missing.choresLeftOut();
    return (written && count > 0
            ? "Added " + (count > 1 ? "entries" : "an entry") + " for " + requests + "."
            : requests + (count > 1 ? " lack" : " lacks") + " an entry.")
        + (fragments == 0
            ? ""
            : " Left out " + fragments + " with a fragment, which its own tool will add.")
        + (chores == 0
            ? ""
            : " Left out " + Tally.count(chores, "chore") + ", which `missing --all` shows.")
        + (history.shallow() ? " The clone is shallow, so there may be more." : "");
  }
}
