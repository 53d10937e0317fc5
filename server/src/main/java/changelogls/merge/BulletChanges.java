package changelogls.merge;

import changelogls.write.Bullet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives one side's entries the bullets that the other side has changed the file to. Markdown starts
 * a new list at another bullet, and nests by indentation.
 */
final class BulletChanges {
  /** Stands for a bullet that a side changed in some entries only, or in several ways. */
  private static final String MIXED = "";

  private final Map<List<Object>, String> inOurs = new HashMap<>();
  private final Map<List<Object>, String> inTheirs = new HashMap<>();

  BulletChanges(MergedPart file) {
    learn(file);
  }

  private void learn(MergedPart part) {
    learn(part.base, part.ours, inOurs);
    learn(part.base, part.theirs, inTheirs);
    part.children.forEach(this::learn);
  }

  private static void learn(
      @Nullable Part base, @Nullable Part side, Map<List<Object>, String> changes) {
    if (base != null
        && side != null
        && hasBullet(base)
        && hasBullet(side)
        && depthOf(base) == depthOf(side)) {
      changes.merge(keyOf(base), bulletOf(side), (one, other) -> one.equals(other) ? one : MIXED);
    }
  }

  /** The text of one side's {@code version} of a part. */
  String textOf(MergedPart part, Part version) {
    Part other = version.equals(part.ours) ? part.theirs : part.ours;
    if (!hasBullet(version) || (other != null && other.text.equals(version.text))) {
      return version.text;
    }
    String bullet = bulletFor(version, version.equals(part.ours) ? inTheirs : inOurs);
    String own = bulletOf(version);
    if (bullet.equals(own) || !version.text.startsWith(own)) {
      return version.text;
    }
    String rest = version.text.substring(own.length());
    return bullet
        + rest.replace("\n" + " ".repeat(own.length()), "\n" + " ".repeat(bullet.length()));
  }

  private static String bulletFor(Part part, Map<List<Object>, String> changes) {
    String own = bulletOf(part);
    String changed = changes.getOrDefault(keyOf(part), MIXED);
    Part parent = part.parent;
    if (!changed.equals(MIXED) || parent == null || !hasBullet(parent)) {
      return changed.equals(MIXED) ? own : changed;
    }
    // A nested entry keeps its distance from the text of the one that it is nested in.
    int shift = bulletFor(parent, changes).length() - bulletOf(parent).length();
    return shift == 0
        ? own
        : " ".repeat(Math.max(0, Bullet.of(own).indent() + shift)) + own.stripLeading();
  }

  private static boolean hasBullet(Part part) {
    return part.entry != null
        && !part.entry.isNumbered()
        && !part.text.stripLeading().startsWith("<");
  }

  private static String bulletOf(Part part) {
    return Bullet.of(part.text).text();
  }

  private static List<Object> keyOf(Part part) {
    return List.of(depthOf(part), bulletOf(part));
  }

  private static int depthOf(Part part) {
    return part.parent == null || part.parent.entry == null ? 0 : 1 + depthOf(part.parent);
  }
}
