package changelogls.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
  @Test
  void onWindowsNamesMatchInAnyCase() {
    Map<String, String> variables = Environment.ignoringCase(Map.of("Path", "C:\\Git\\cmd"));
    assertThat(variables.getOrDefault("PATH", "")).isEqualTo("C:\\Git\\cmd");
  }
}
