package changelogls.config;

/** Something wrong in settings, at {@code length} characters from a line and column (from 0). */
public record Mistake(int line, int column, int length, String message) {}
