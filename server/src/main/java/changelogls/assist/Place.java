package changelogls.assist;

/** A range within one line of any changelog in the workspace, counted from 0. */
public record Place(String uri, int line, int column, int length) {}
