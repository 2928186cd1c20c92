/** One story, told in order: a folder is opened, and then trusted. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { puzzle } from "./driver/boards.ts";
import { SERVER } from "./driver/codeServer.ts";
import { suite } from "./driver/suite.ts";
import { shows } from "./driver/waiting.ts";

const IN_FOLDER = { "boggle.server.path": "${workspaceFolder}/tools/server" };

const { workbench, panel, test } = suite({
  trusted: false,
  // The user's own setting points into the folder too, and must wait for trust just the same.
  settings: IN_FOLDER,
  files: {
    "sunday.boggle": puzzle("quite"),
    ".vscode/settings.json": JSON.stringify(IN_FOLDER),
    "tools/server": `#!/bin/sh\ntouch "$0.ran"\nexec '${SERVER}' "$@"\n`,
  },
});

const foldersServerRan = (): boolean => existsSync(path.join(workbench.vscode.folder, "tools/server.ran"));

test("an untrusted folder gets lenses and the panel, but does not choose the server", async () => {
  await workbench.page.locator(".statusbar").getByText("Restricted Mode").waitFor();
  await workbench.lens("| 2 pts").click();
  await shows(() => panel.path(), [8, 9, 13, 14]);
  await shows(() => workbench.languageStatus(), /from PATH/);
  assert.equal(foldersServerRan(), false);
});

test("once the folder is trusted, its server is used", async () => {
  await workbench.command("Workspaces: Manage Workspace Trust");
  await workbench.page
    .locator(".workspace-trust-editor .monaco-button", { hasText: /^Trust/ })
    .first()
    .click();
  await workbench.page.locator(".statusbar").getByText("Restricted Mode").waitFor({ state: "detached" });
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*from settings/);
  assert.equal(foldersServerRan(), true);
});
