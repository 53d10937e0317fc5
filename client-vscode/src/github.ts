import { authentication, window, workspace, type AuthenticationGetSessionOptions } from "vscode";
import { readSettings } from "./settings";
import { authProviderFor } from "./tokens";

export const ENTERPRISE_URI = "github-enterprise.uri";

// GitHub has no narrower scope that reads a private repository's pull requests.
const SCOPES = ["repo"];

/** The signed-in user's token, if look-ups are on. With no session, the Accounts menu offers one. */
export async function githubToken(): Promise<string | undefined> {
  const provider = authProvider();
  return readSettings().github.enabled && provider ? tokenFrom(provider, {}) : undefined;
}

export async function signIn(): Promise<void> {
  const provider = authProvider();
  if (provider) {
    await tokenFrom(provider, { createIfNone: true });
  } else {
    void window.showErrorMessage(
      `To sign in, set ${ENTERPRISE_URI} to the address of the host in changelogLs.github.host.`,
    );
  }
}

function authProvider(): string | undefined {
  const enterpriseUri = workspace.getConfiguration().get(ENTERPRISE_URI, "");
  return authProviderFor(readSettings().github.host, enterpriseUri);
}

async function tokenFrom(
  provider: string,
  options: AuthenticationGetSessionOptions,
): Promise<string | undefined> {
  try {
    return (await authentication.getSession(provider, SCOPES, options))?.accessToken;
  } catch {
    // The user declined, or this editor lacks the provider. The server works without a token.
    return undefined;
  }
}
