// Which token may go to which host. The variables are those of GitHub's `gh` command.

const GITHUB = "github.com";
const GITHUB_VARIABLES = ["GH_TOKEN", "GITHUB_TOKEN"];

/**
 * The id of VS Code's sign-in provider whose tokens belong to `host`, if there is one. The
 * enterprise provider serves the one address in its own setting, `enterpriseUri`.
 */
export function authProviderFor(host: string, enterpriseUri: string): string | undefined {
  const site = siteOf(host);
  if (site === GITHUB) return "github";
  return site !== "" && siteOf(enterpriseUri) === site ? "github-enterprise" : undefined;
}

/**
 * `env` for a server that asks `host`, with the token of the user's sign-in to that host. A server
 * that asks any other host than github.com is not given the tokens for github.com at all.
 */
export function withToken(
  env: NodeJS.ProcessEnv,
  host: string,
  token: string | undefined,
): NodeJS.ProcessEnv {
  const site = siteOf(host);
  // Windows ignores the case of a variable's name.
  const inherited = Object.entries(env).filter(
    ([name]) => site === GITHUB || !GITHUB_VARIABLES.includes(name.toUpperCase()),
  );
  const variable = site === GITHUB ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
  return { ...Object.fromEntries(inherited), ...(token && { [variable]: token }) };
}

/** The host and port that a host name or an address names, or "" if it is neither. */
function siteOf(address: string): string {
  const url = address.includes("://") ? address.trim() : `https://${address.trim()}`;
  return URL.canParse(url) ? new URL(url).host.replace(/^(www|api)\.(?=github\.com$)/, "") : "";
}
