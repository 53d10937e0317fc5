package changelogls.config;

/** Which releases get their safe fixes on saving. */
public enum FixOnSave {
  /** The pending or newest release, and those edited since the file was opened. */
  ACTIVE,
  ALL,
  OFF
}
