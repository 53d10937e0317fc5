package changelogls.text;

/** A line and a UTF-16 column, both counted from 0. */
public record Position(int line, int column) {}
