package changelogls.facts;

/** The kinds of work that most projects leave out of their changelogs. */
public enum Chore {
  /** A bot's routine work, which is mostly updating dependencies. */
  BOT,
  DEPENDENCIES,
  DOCS,
  TESTS,
  /** Continuous integration, the build and linters. */
  TOOLING,
  /** Refactoring, formatting and the like. */
  CLEANUP,
  /** Making a release, or merging a branch back. */
  RELEASING
}
