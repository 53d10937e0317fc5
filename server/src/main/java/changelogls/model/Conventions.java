package changelogls.model;

import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Repository;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a file writes things, inferred from its newest entries, so that what is added to it looks
 * like what is there.
 *
 * @param repository the one that most references lead to
 * @param reference how a PR is written
 * @param handle how a person is written
 * @param bullet an outermost entry's start, up to its text, such as {@code "- "}
 */
public record Conventions(
    @Nullable Repository repository, Template reference, Template handle, String bullet) {

  /** Stands for the number or login in a {@link Template}. */
  static final String SLOT = "\0";

  /**
   * A way to write a mention.
   *
   * @param definition the definition that the text needs; empty unless it is a labelled link
   */
  public record Template(String text, String definition) {
    public String with(String id) {
      return text.replace(SLOT, id);
    }

    /**
     * The edits that put it at {@code span}: first its text, then its definition if that is due.
     */
    public List<Edit> write(Changelog changelog, Span span, String id) {
      Edit mention = new Edit(span, with(id));
      Edit defining = define(changelog, id);
      return defining == null ? List.of(mention) : List.of(mention, defining);
    }

    /** The edit that adds its definition; null if it needs none, or the file has it. */
    public @Nullable Edit define(Changelog changelog, String id) {
      if (definition.isEmpty()) {
        return null;
      }
      Definitions definitions = changelog.definitions();
      String line = definition.replace(SLOT, id);
      Passage example = definitions.example(text.contains("@" + SLOT));
      return example == null || definitions.find(line.substring(1, line.indexOf("]:"))) != null
          ? null
          : Definitions.add(changelog, example, line);
    }

    public boolean isMergeRequest() {
      return text.contains("!" + SLOT) || text.contains("/merge_requests/");
    }

    /** Whether it has no URL, neither its own nor through a definition. */
    public boolean isBare() {
      return !text.contains("/" + SLOT) && definition.isEmpty();
    }
  }

  /** {@code [#12](…/pull/12)}, for a file that shows no form of its own. */
  public static Template pullRequestLink(Repository repository) {
    return repository.isOnGitLab()
        ? new Template(
            "[!" + SLOT + "](" + repository.url() + "/-/merge_requests/" + SLOT + ")", "")
        : new Template("[#" + SLOT + "](" + repository.url() + "/pull/" + SLOT + ")", "");
  }

  public Template formFor(Mention mention) {
    return mention instanceof Handle ? handle : reference;
  }

  static Conventions of(Changelog changelog) {
    ConventionTally tally = new ConventionTally(changelog.definitions());
    Release current = changelog.current();
    tally.read(current);
    for (Release release : changelog.published()) {
      if (!release.equals(current)) {
        tally.read(release);
      }
    }
    return tally.result();
  }
}
