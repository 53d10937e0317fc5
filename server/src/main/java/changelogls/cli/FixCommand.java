package changelogls.cli;

import changelogls.cli.files.Batch;
import changelogls.cli.files.Input;
import changelogls.cli.files.Inputs;
import changelogls.cli.files.SafeWriter;
import changelogls.cli.report.RelativeNames;
import changelogls.cli.report.Tally;
import changelogls.cli.report.UnifiedDiff;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.ControlCharacters;
import changelogls.cli.terminal.Palette;
import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.FixAll;
import changelogls.lint.Rule;
import changelogls.lint.rules.Rules;
import changelogls.text.Edits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "fix",
    description = "Applies the safe fixes. If PATH is -, it prints the fixed text.",
    footer =
        "%nThe exit code is 0 on success, 1 if conflict markers or a mistyped suppression comment kept a file from being fixed, and 2 if the command could not run.")
@SuppressWarnings("NullAway.Init")
final class FixCommand implements Callable<Integer> {
  /** A file's fixes, not yet written. */
  private record Plan(String source, FixAll.Fixed result) {
    String fixed() {
      return Edits.apply(source, result.edits());
    }
  }

  @ParentCommand RootCommand root;

  @Mixin FileOptions files = new FileOptions();

  @Option(
      names = "--diff",
      description = "Prints the fixes as a unified diff, and changes nothing.")
  boolean diff;

  @Option(
      names = "--rule",
      paramLabel = "NAME",
      split = ",",
      description = "Applies only this rule's fixes, also those that are otherwise only offered.")
  List<String> rules = new ArrayList<>();

  private final Tally left = new Tally();
  private final Set<String> rulesThatRan = new HashSet<>();
  private int fixedFindings;
  private int fixedFiles;
  private boolean heldBack;

  @Override
  public Integer call() throws InterruptedException {
    Console console = root.console;
    for (String rule : rules) {
      if (!Rules.names().contains(rule)) {
        console.complain(RulesCommand.noSuchRule(rule));
        return RootCommand.COULD_NOT_RUN;
      }
    }
    Inputs inputs = files.inputs(console);
    FactLookup facts = files.sources.lookup(console);
    new Batch<Plan>(console, inputs, inputs.withMaps())
        .run(input -> plan(input, facts), this::carryOut);
    facts.tellFailures(inputs);
    for (String rule : rules) {
      if (left.files() > 0 && !rulesThatRan.contains(rule)) {
        console.complain(rule + " is off in these files. Turn it on in .changelog-ls.json.");
      }
    }
    if (left.files() > 0 && !console.out().checkError()) {
      say(summary());
    }
    if (inputs.failed()) {
      return RootCommand.COULD_NOT_RUN;
    }
    return heldBack ? RootCommand.FINDINGS : RootCommand.CLEAN;
  }

  private Plan plan(Input input, FactLookup facts) throws IOException {
    String source = input.read(root.console);
    CheckedFile report = input.check(source, facts);
    return new Plan(
        source, rules.isEmpty() ? FixAll.inFile(report) : FixAll.ofRules(report, rules));
  }

  private void carryOut(Input input, Plan plan) throws IOException {
    Path file = input.file();
    boolean changes = !plan.result.edits().isEmpty();
    if (diff) {
      printDiff(input, plan);
    } else if (file == null) {
      root.console.out().print(root.console.verbatim(plan.fixed()));
    } else if (changes) {
      SafeWriter.replace(file, plan.source, plan.fixed());
    }
    CheckedFile after = plan.result.report();
    left.add(after, after.findings());
    if (changes) {
      tellOfFixes(input, plan.result.fixed());
    } else if (!after.allowsAutomaticFixes()) {
      heldBack = true;
      root.console.complain(input.name() + ": not fixed, because " + after.obstacleToFixes());
    }
    for (Rule rule : rules.isEmpty() ? List.<Rule>of() : Rules.ALL) {
      About about = rule.about();
      if (rules.contains(about.name()) && about.severityIn(after.context()) != Severity.OFF) {
        rulesThatRan.add(about.name());
      }
    }
  }

  private void printDiff(Input input, Plan plan) {
    if (plan.result.edits().isEmpty()) {
      return;
    }
    Console console = root.console;
    Palette palette = files.palette(console);
    String name = RelativeNames.inFolder(input, console.folder());
    for (String line : UnifiedDiff.of(name, plan.source, plan.result.edits())) {
      console.out().print(palette.diffLine(console.verbatim(line + "\n")));
    }
  }

  private void tellOfFixes(Input input, List<Finding> fixed) {
    Map<String, Integer> fixedByRule = new TreeMap<>();
    fixed.forEach(finding -> fixedByRule.merge(finding.rule(), 1, Integer::sum));
    List<String> parts = new ArrayList<>();
    for (Map.Entry<String, Integer> rule : fixedByRule.entrySet()) {
      parts.add(rule.getValue() + " " + rule.getKey());
      fixedFindings += rule.getValue();
    }
    fixedFiles++;
    say(input.name() + (diff ? ": would fix " : ": fixed ") + String.join(", ", parts));
  }

  private String summary() {
    String done =
        fixedFiles == 0
            ? (diff ? "Would fix" : "Fixed") + " nothing in " + Tally.count(left.files(), "file")
            : (diff ? "Would fix " : "Fixed ")
                + Tally.count(fixedFindings, "finding")
                + " in "
                + Tally.count(fixedFiles, "file");
    return left.isEmpty()
        ? done + ". Nothing is left."
        : done + ". Left: " + left.describe() + "; `changelog-ls check` shows them.";
  }

  /** On stderr if stdout carries a diff or a text. */
  private void say(String message) {
    if (diff || files.paths.contains(Inputs.STANDARD_INPUT)) {
      root.console.tell(message);
    } else {
      root.console.out().println(ControlCharacters.line(message));
    }
  }
}
