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
        && base.depth() == side.depth()) {
      changes.merge(keyOf(base), bulletOf(side), (one, other) -> one.equals(other) ? one : MIXED);
    }
  }

  /** The text of one side's {@code version} of a part. */
  String textOf(MergedPart part, Part version) {
    Part other = version.equals(part.ours) ? part.theirs : part.ours;
    if (!hasBullet(version) || (other != null && other.text.equals(version.text))) {
      return version.text;
    }
    String own = bulletOf(version);
    String bullet =
        (version.equals(part.ours) ? inTheirs : inOurs).getOrDefault(keyOf(version), own);
    if (bullet.equals(MIXED) || !version.text.startsWith(own)) {
      return version.text;
    }
    String rest = version.text.substring(own.length());
    return bullet
        + rest.replace("\n" + " ".repeat(own.length()), "\n" + " ".repeat(bullet.length()));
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
    return List.of(part.depth(), bulletOf(part));
  }
}
