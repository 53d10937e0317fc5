package changelogls.lint.rules.entry;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class EntryCodeTest {
  private final RuleCheck rule = RuleCheck.of("entry-code").inDraft();

  @Test
  void findsCodeByItsForm() {
    rule.findsButLeaves(
        """
        - Added «--max-pods=5», «maxPods» and «pods_total».
        - Moved «.spec.limit» to «apps/v2» («v2beta1»), under «/limitz».
        - Updated «k8s.io/limits» to «v1.2.3», which calls «Close()».
        """);
  }

  @Test
  void findsAGateOrFieldByItsSentence() {
    rule.finds(
        """
        - Removed the «FastStart» feature gate and the "«mode»" field.
        - Promoted «SlowStop» to beta.
        - «QuietLogs» is now GA.
        - When «LoudLogs» is enabled, a ResourceClaim is logged.
        """);
  }

  @Test
  void acceptsNamesCodeLinksAndQuotations() {
    rule.accepts(
        """
        - Made gRPC, iSCSI and vSphere work on macOS, and/or with IPv6, e.g. in 1.5 s.
        - Added `--max-pods`, see [maxPods](https://example.org/max_pods).
        - Logged "the field maxPods is too high" once.
        - Added the AppArmor feature.
        - Resized initContainers in place.
        - A lone ` would pair with one around maxPods.

        ```
        --max-pods
        ```
        """);
    RuleCheck.of("entry-code").accepts("- Added --max-pods.");
  }

  @Test
  void backticksTakeThePlaceOfQuotes() {
    rule.offers("Put in backticks", "- Added '--max-pods'.", "- Added `--max-pods`.");
    rule.offers(
        "Put in backticks", "- Fixed \"kubeadm join --fast\".", "- Fixed `kubeadm join --fast`.");
  }
}
