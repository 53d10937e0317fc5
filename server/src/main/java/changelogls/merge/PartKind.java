package changelogls.merge;

/** What a {@link Part} is. */
enum PartKind {
  FILE,
  RELEASE,
  /** A heading, or a label such as "Bug fixes:" that introduces a list. */
  SECTION,
  ENTRY,
  DEFINITION,
  /** A paragraph, a table, code, a comment or a rule. */
  OTHER
}
