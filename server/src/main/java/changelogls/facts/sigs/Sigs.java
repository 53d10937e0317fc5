package changelogls.facts.sigs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The SIGs that a changelog may name. */
public final class Sigs {
  private static final String CURRENT =
      "api-machinery apps architecture auth autoscaling cli cloud-provider cluster-lifecycle"
          + " contributor-experience docs etcd instrumentation k8s-infra multicluster network node"
          + " release scalability scheduling security storage testing ui windows";
  private static final String RETIRED =
      "aws azure big-data cluster-ops configuration federation gcp ibmcloud on-premise openstack"
          + " pm rktnetes service-catalog usability vmware vsphere";

  /** Where the SIG's own spelling is not the generator's. */
  private static final Map<String, String> OWN_NAMES =
      Map.of("ui", "UI", "pm", "PM", "ibmcloud", "IBMCloud");

  public static final Sigs BUILT_IN = new Sigs(builtIn(CURRENT, false), builtIn(RETIRED, true));

  private final List<Sig> current;
  private final Map<String, Sig> byKey = new HashMap<>();

  private Sigs(List<Sig> current, List<Sig> retired) {
    this.current = List.copyOf(current);
    retired.forEach(this::index);
    current.forEach(this::index);
  }

  /** In place of the built-in SIGs. Old entries may still name those that have been retired. */
  static Sigs of(List<Sig> listed) {
    List<Sig> retired = builtIn(RETIRED, true);
    long shared = listed.stream().filter(sig -> BUILT_IN.find(sig.label()) != null).count();
    // Kubernetes' own file drops a SIG when it retires; another project's never had it.
    if (2 * shared > BUILT_IN.current.size()) {
      BUILT_IN.current.forEach(sig -> retired.add(sig.asRetired()));
    }
    return new Sigs(listed, retired);
  }

  /** Those to offer for a new entry. */
  public List<Sig> current() {
    return current;
  }

  /** The SIG with this name or label, whatever its letter case, spacing and hyphens. */
  public @Nullable Sig find(String written) {
    Sig exact = byKey.get(written);
    return exact != null ? exact : byKey.get(key(written));
  }

  /** The names that a SIG list gives to labels, in its order; none if any label is unknown. */
  public List<String> namesOf(List<String> labels) {
    Map<String, String> names = new TreeMap<>();
    for (String label : labels) {
      Sig sig = find(label);
      if (sig == null) {
        return List.of();
      }
      names.put(sig.label(), sig.name());
    }
    return List.copyOf(names.values());
  }

  static Sig named(
      String label, String ownName, String mission, List<String> chairs, List<String> techLeads) {
    String printed = Sig.printed(label);
    // The generator's "Etcd" reads better than "etcd", but its "Ui" is worse than "UI".
    boolean useOwn = !ownName.isEmpty() && Character.isUpperCase(ownName.charAt(0));
    return new Sig(
        label,
        useOwn ? ownName : printed,
        useOwn ? printed : ownName,
        false,
        mission,
        chairs,
        techLeads);
  }

  private void index(Sig sig) {
    for (String spelling : List.of(sig.name(), key(sig.name()), key(sig.label()))) {
      byKey.put(spelling, sig);
    }
  }

  private static List<Sig> builtIn(String labels, boolean retired) {
    List<Sig> sigs = new ArrayList<>();
    for (String label : labels.split(" ")) {
      String own = OWN_NAMES.getOrDefault(label, label.equals("etcd") ? label : Sig.printed(label));
      Sig sig = named(label, own, "", List.of(), List.of());
      sigs.add(retired ? sig.asRetired() : sig);
    }
    return sigs;
  }

  /** Equal for each spelling of one name. */
  public static String key(String written) {
    StringBuilder key = new StringBuilder(written.length());
    for (int i = 0; i < written.length(); i++) {
      char c = written.charAt(i);
      if (c > ' ' && c != '-' && c != '_') {
        key.append(Character.toLowerCase(c));
      }
    }
    return key.toString();
  }
}
