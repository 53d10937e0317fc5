package changelogls.cli;

import changelogls.cli.startup.ClassArchive;
import changelogls.lsp.Server;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Runs the language server on standard input and output.")
final class ServeCommand extends Subcommand {
  private static final int ARCHIVE_DELAY_SECONDS = 3;

  @Option(names = "--stdio", description = "Accepted because many editors pass it.")
  boolean stdio;

  /** Whether the arguments ask for the server and for nothing else. */
  static boolean isPlain(String[] args) {
    for (String arg : args) {
      if (!arg.equals("serve") && !arg.equals("--stdio") && !arg.startsWith("--clientProcessId=")) {
        return false;
      }
    }
    return args.length > 0;
  }

  static void serve() throws InterruptedException {
    // Anything that a library prints would corrupt the protocol.
    System.setOut(System.err);
    if (ClassArchive.isWanted()) {
      // Later, so that it does not take the processor from the first file's check.
      CompletableFuture.delayedExecutor(ARCHIVE_DELAY_SECONDS, TimeUnit.SECONDS)
          .execute(ClassArchive::renew);
    }
    Server.serve(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        System::exit);
  }

  @Override
  public Integer call() throws InterruptedException {
    serve();
    return CLEAN;
  }
}
