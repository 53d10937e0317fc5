package changelogls.facts;

import changelogls.model.Release;
import changelogls.model.release.Version;

/**
 * The first final release of the minor version before a changelog's own, in a project that keeps
 * one file for each. Its patches are left out, since the next minor version repeats their changes.
 *
 * @param name that file's name, such as {@code CHANGELOG-6.2.md}
 */
public record EarlierFile(String name, Release release, Version version) {}
