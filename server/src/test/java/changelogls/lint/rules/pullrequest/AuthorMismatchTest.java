package changelogls.lint.rules.pullrequest;

import changelogls.Known;
import changelogls.facts.Facts;
import changelogls.facts.PullRequest;
import changelogls.facts.git.TestRepository;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthorMismatchTest {
  private final Facts gitHub =
      new Known()
          .pr(1, PullRequest.State.MERGED)
          .pr(2, PullRequest.State.MERGED, "ada", "Automated cherry pick of #1")
          .pr(3, PullRequest.State.MERGED, "dependabot[bot]", "Bump x")
          .onGitHub();
  private final RuleCheck rule = Known.check("author-mismatch", gitHub);

  @Test
  void findsCreditsThatNameTheAuthor() {
    rule.findsButLeaves(
        """
        - a (#1, «@bo»)
        - b by «{by bo}» in {pr 1}
        """);
    Known.check("author-mismatch", Known.draft(Known.note(1, "a", "ada")))
        .finds("- a (#1, «@bo»)\n");
  }

  @Test
  void leavesOtherRolesCherryPicksAndBots() {
    rule.accepts(
        """
        - a (#1, @ADA)
        - b (#1, @bo and @ada)
        - c (#1, thanks @bo)
        - d reported by @bo in #1
        - e (#2, @bo)
        - f (#3, @bo)
        - g (#4, @bo)
        - h (#1, [@aad](https://github.com/ada))
        """);
  }

  @Test
  void leavesANumberThatDuplicatePrReports() {
    rule.accepts(
        """
        - a (#1, @ada) [SIG Node]
        - b (#1, @bo) [SIG Node]
        """);
  }

  @Test
  void gitProvesNoAuthorButExcusesAnOldLogin(@TempDir Path folder) {
    TestRepository repository = Known.repository(folder);
    repository.commitBy("Ada <1+old-ada@users.noreply.github.com>", "Change (#1)");
    Facts git = Known.at(repository.changelog(), "- a (#1)\n");
    Known.check("author-mismatch", git).accepts("- a (#1, @bo)\n");
    Known.check("author-mismatch", git.and(gitHub)).accepts("- a (#1, @old-ada)\n");
  }

  @Test
  void offersTheAuthor() {
    rule.offers("Credit @ada", "- a ({pr 1}, {by bo})\n", "- a ({pr 1}, {by ada})\n");
  }
}
