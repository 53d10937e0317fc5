/**
 * The id of VS Code's sign-in provider whose tokens belong to `host`, if there is one. The
 * enterprise provider serves the one address in its own setting, `enterpriseUri`.
 */
export function authProviderFor(host: string, enterpriseUri: string): string | undefined {
  const wanted = host.toLowerCase();
  if (wanted === "github.com") return "github";
  return URL.canParse(enterpriseUri) && new URL(enterpriseUri).host === wanted
    ? "github-enterprise"
    : undefined;
}
