// Stands in for `java`: a server with no features that records what it is given, in $HOME/launches.
import fs from "node:fs";
import { createMessageConnection } from "vscode-jsonrpc/node";

if (process.argv.includes("-version")) {
  console.error('openjdk version "21"');
} else {
  const connection = createMessageConnection(process.stdin, process.stdout);
  connection.onRequest("initialize", (params) => {
    const launch = { env: process.env, args: process.argv, params };
    fs.appendFileSync(`${process.env.HOME}/launches`, `${JSON.stringify(launch)}\n`);
    return { capabilities: {} };
  });
  connection.onRequest("shutdown", () => null);
  connection.onNotification("exit", () => process.exit());
  connection.listen();
}
