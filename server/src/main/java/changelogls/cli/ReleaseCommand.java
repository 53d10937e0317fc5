package changelogls.cli;

import changelogls.assist.OpenChangelog;
import changelogls.assist.Refusal;
import changelogls.assist.release.MissingEntries;
import changelogls.assist.release.ReleaseRequest;
import changelogls.facts.History;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.ReleaseId;
import changelogls.write.Revision;
import changelogls.write.Template;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "release",
    description =
        "Turns the pending notes into a release. If there are none, it lists the merged pull requests.")
@SuppressWarnings("NullAway.Init")
final class ReleaseCommand extends Subcommand {
  /** A package that has none of so many releases is more likely a former name of the project. */
  private static final int ACTIVE_RELEASES = 5;

  @Mixin FactOptions sources = new FactOptions();

  @Parameters(
      index = "0",
      paramLabel = "VERSION",
      description = "A version such as 1.2.0 or app@1.2.0, or one of major, minor and patch.")
  String version;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "A file, a folder with one changelog, or - for standard input.")
  String path = ".";

  @Option(
      names = "--date",
      paramLabel = "YYYY-MM-DD",
      description = "The release's date. Default: today.")
  @Nullable LocalDate date;

  @Override
  public Integer call() {
    return OneChangelog.at(path, console(), this::release);
  }

  private void release(OneChangelog target) throws IOException, Refusal {
    Revision revision = new Revision(target.changelog());
    ReleaseRequest request = ReleaseRequest.of(revision, version);
    LocalDate day = date == null ? LocalDate.now(ZoneId.systemDefault()) : date;
    Release made = request.releasing().make(revision, request.name(), day, date != null);
    int index = revision.changelog().indexOf(made);
    String seeding =
        request.releasing().lacksNotes() ? seed(target.withFacts(sources), revision, made) : "";
    target.write(revision.edits());
    target.report("released " + request.name());
    console().tell(seeding);
    if (Template.isAllThatIsIn(revision.changelog().releases().get(index))) {
      console().tell("The release has no notes yet. Write them under its heading.");
    }
  }

  /** Fills the release with the missing entries, and returns a message about that. */
  private static String seed(OpenChangelog opened, Revision revision, Release made) {
    History history = opened.facts().history().orElse(null);
    if (history == null) {
      return "";
    }
    String obstacle = history.doubt().orElseGet(() -> whyUnclear(opened.changelog(), history));
    if (!obstacle.isEmpty()) {
      return obstacle;
    }
    MissingEntries missing = new MissingEntries(opened, false);
    revision.apply(missing.edits(revision.changelog(), made));
    return MissingCommand.summary(missing, opened.changelog(), history, true);
  }

  /** Why git cannot tell which pull requests are new in this release; empty if it can. */
  private static String whyUnclear(Changelog changelog, History history) {
    if (changelog.published().isEmpty()) {
      return "";
    }
    Release newest = changelog.published().get(0);
    ReleaseId id = newest.id();
    String start = "No entries were taken from git, because ";
    if (id == null || history.tag(id).isEmpty()) {
      return start + newest.name() + " has no tag to start from.";
    }
    boolean severalPackages =
        changelog.published().stream()
            .limit(ACTIVE_RELEASES)
            .anyMatch(other -> !other.packageName().equals(newest.packageName()));
    return severalPackages ? start + "it does not show which package they belong to." : "";
  }
}
