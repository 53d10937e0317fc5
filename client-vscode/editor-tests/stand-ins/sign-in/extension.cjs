const { authentication, EventEmitter } = require("vscode");

exports.activate = () => {
  const sessions = [];
  authentication.registerAuthenticationProvider("github", "GitHub", {
    onDidChangeSessions: new EventEmitter().event,
    getSessions: async () => sessions,
    async createSession(scopes) {
      const account = { id: "1", label: "tester" };
      sessions.push({ id: "1", accessToken: "made-up-token", account, scopes });
      return sessions[0];
    },
  });
};
