/** A server from an earlier release is refused, until it is upgraded. */

import { writeFile } from "node:fs/promises";
import path from "node:path";
import { puzzle } from "./driver/boards.ts";
import { SERVER } from "./driver/codeServer.ts";
import { suite } from "./driver/suite.ts";
import { shows } from "./driver/waiting.ts";

function serverOfVersion(version: string): string {
  return `#!/bin/sh\n[ "$1" = --version ] && exec echo 'boggle-lsp ${version} (compiled kernel)'\nexec '${SERVER}' "$@"\n`;
}

const { workbench, test } = suite({
  files: { "sunday.boggle": puzzle("quite"), "tools/old-server": serverOfVersion("0.1.0") },
});

test("an old server is not started, and one message says how to upgrade", async () => {
  await workbench.open("sunday.boggle");
  await workbench.configure({ "boggle.server.path": "./tools/old-server" });
  await shows(() => workbench.languageStatus(), /boggle-lsp is not running.*0\.1\.0/);
  // VS Code shows no toast for a message that comes right after others, so this reads the list behind the bell.
  await shows(
    async () => (await workbench.allNotifications()).filter((text) => text.includes("0.1.0")),
    /^.*old-server is version 0\.1\.0, and this extension needs .* clear the setting boggle\.server\.path\.$/,
  );

  await writeFile(path.join(workbench.vscode.folder, "tools/old-server"), serverOfVersion("0.100.0"));
  await workbench.command("Boggle: Restart the server");
  await shows(() => workbench.languageStatus(), /boggle-lsp 0\.100\.0 \(compiled kernel\).*from settings/);
  await shows(() => workbench.lenses(), /2 pts/);
});
