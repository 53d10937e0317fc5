import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Runs a command on Windows pipes, as an editor does, and passes its input and output on. Wine
 * cannot tell how much is waiting in a Unix pipe, and the server asks that.
 */
class WindowsPipes {
  public static void main(String[] command) throws Exception {
    Process server =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    new Thread(() -> copy(new FileInputStream(FileDescriptor.in), server.getOutputStream()))
        .start();
    copy(server.getInputStream(), new FileOutputStream(FileDescriptor.out));
    System.exit(server.waitFor());
  }

  private static void copy(InputStream from, OutputStream to) {
    byte[] buffer = new byte[8192];
    try (to) {
      for (int length = from.read(buffer); length >= 0; length = from.read(buffer)) {
        to.write(buffer, 0, length);
        to.flush();
      }
    } catch (IOException e) {
      e.printStackTrace();
    }
  }
}
