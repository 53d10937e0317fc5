package changelogls.facts.git.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldsTest {
  /** A pipe hands its bytes over in pieces of any size. */
  private static Fields inPiecesOf(int size, String output) {
    return new Fields(
        new ByteArrayInputStream(output.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            return super.read(buffer, offset, Math.min(length, size));
          }
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 4096, 1 << 20})
  void aFieldThatIsTooLongIsCutAndTheNextIsWhole(int size) throws IOException {
    String message = "Subject" + "x".repeat(70_000);
    Fields fields = inPiecesOf(size, String.join("\0", "Zoë", "", message, "last", "\n"));
    assertThat(fields.next()).isEqualTo("Zoë");
    assertThat(fields.next()).isEmpty();
    assertThat(fields.next()).isEqualTo(message.substring(0, 16 << 10));
    assertThat(fields.next()).isEqualTo("last");
    assertThat(fields.next()).isEmpty();
    assertThat(fields.next()).isEmpty();
  }
}
