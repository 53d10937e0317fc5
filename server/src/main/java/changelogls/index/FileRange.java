package changelogls.index;

import changelogls.text.Position;

/** A range within one line of any changelog in the workspace, counted from 0. */
public record FileRange(String uri, int line, int column, int length) {
  public Position start() {
    return new Position(line, column);
  }
}
