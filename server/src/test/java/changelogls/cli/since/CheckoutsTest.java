package changelogls.cli.since;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.CommandFixture;
import changelogls.cli.Run;
import changelogls.facts.git.TestRepository;
import org.junit.jupiter.api.Test;

/** {@code --since} in checkouts that lack something, or that hold another repository. */
class CheckoutsTest extends CommandFixture {
  private static final String FAULT = "- Made the start faster. (#TBD)\n";

  private TestRepository repository(String name, String changelog) {
    TestRepository repository = TestRepository.empty(folder.resolve(name));
    repository.write("CHANGELOG.md", changelog);
    repository.commit("Start");
    return repository;
  }

  private static Run since(TestRepository repository, String ref) {
    return Run.in(repository.root(), "check", "--format=github", "--since", ref);
  }

  @Test
  void aFaultInAFileThatIsNotCheckedOutHasNotMoved() {
    TestRepository origin = repository("origin", CLEAN);
    origin.write("api/CHANGELOG.md", CLEAN + FAULT);
    origin.commit("Add a package");
    TestRepository sparse = origin.cloneTo(folder.resolve("sparse"), "--sparse");
    sparse.write("CHANGELOG.md", CLEAN + FAULT);
    assertThat(since(sparse, "HEAD").out()).startsWith("::warning file=CHANGELOG.md,line=4,");
  }

  @Test
  void aBloblessCloneIsToldHowToFetchTheEarlierText() {
    TestRepository origin = repository("origin", CLEAN);
    String base = origin.git("rev-parse", "HEAD");
    origin.write("CHANGELOG.md", CLEAN + FAULT);
    origin.commit("Add an entry");
    TestRepository blobless = origin.cloneTo(folder.resolve("blobless"), "--filter=blob:none");
    assertThat(since(blobless, base).err()).contains("`git diff --stat " + base + "`");
    blobless.git("diff", "--stat", base);
    assertThat(since(blobless, base).exitCode()).isOne();
  }

  @Test
  void aSubmoduleStartsFromTheCommitThatItsParentRecorded() {
    TestRepository parent = repository("parent", CLEAN);
    String without = parent.git("rev-parse", "HEAD");
    TestRepository library = repository("parent/library", CLEAN + FAULT);
    String recorded = parent.commit("Add a submodule");
    assertThat(since(parent, without).exitCode()).isZero();
    assertThat(since(parent, recorded).exitCode()).isZero();

    library.write("CHANGELOG.md", CLEAN + FAULT + "- Added a dark theme. (#TBD)\n");
    library.commit("Add an entry");
    assertThat(since(parent, recorded).out())
        .startsWith("::warning file=library/CHANGELOG.md,line=5,")
        .hasLineCount(1);
    assertThat(since(library, "HEAD~1").out()).startsWith("::warning file=CHANGELOG.md,line=5,");
    assertThat(since(parent, "no-such-branch").exitCode()).isEqualTo(2);
  }
}
