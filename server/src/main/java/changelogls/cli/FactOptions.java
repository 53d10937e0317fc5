package changelogls.cli;

import changelogls.cli.files.FactLookup;
import changelogls.cli.terminal.Console;
import changelogls.facts.git.GitSource.Purpose;
import changelogls.workspace.project.FactAccess;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments that choose the sources of facts. */
final class FactOptions {
  @Option(
      names = "--github",
      description = "Looks pull requests up on GitHub, with GH_TOKEN or GITHUB_TOKEN.")
  boolean gitHub;

  @Option(
      names = "--github-host",
      paramLabel = "HOST",
      description =
          "Looks pull requests up on this GitHub host. A company's own server needs GH_ENTERPRISE_TOKEN.")
  @Nullable String host;

  /** For a command that runs the rules. */
  FactLookup lookup(Console console) {
    return lookup(console, Purpose.CHECKING);
  }

  FactLookup lookup(Console console, Purpose purpose) {
    return new FactLookup(
        console, host == null && gitHub ? FactAccess.DEFAULT_HOST : host, purpose);
  }
}
