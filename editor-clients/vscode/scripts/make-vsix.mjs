// Packages the built extension. Usage: npm run vsix -- [TARGET SERVER_FOLDER] OUTPUT
// TARGET is a platform as vsce names it, such as darwin-arm64. Without one, the package has no server.

import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { createVSIX } from "@vscode/vsce";

function fail(message) {
  console.error(message);
  process.exit(2);
}

const args = process.argv.slice(2);
if (args.length !== 1 && args.length !== 3) fail("Usage: npm run vsix -- [TARGET SERVER_FOLDER] OUTPUT");
const output = path.resolve(args.pop());
const [target, server] = args;

if (target !== undefined) {
  if (!/^[a-z0-9]+-[a-z0-9]+$/.test(target)) fail(`${target} is no platform. Name one such as darwin-arm64.`);
  const program = path.join(server, target.startsWith("win32-") ? "boggle-lsp.exe" : "boggle-lsp");
  if (!existsSync(program)) fail(`${program} is missing. Name the folder of a standalone server for ${target}.`);
}

const removeServer = () => rm("bundled", { recursive: true, force: true });
await removeServer();
try {
  // The extension reads the server's platform from this folder's name. A .vsix cannot hold symbolic links.
  if (target !== undefined) await cp(server, path.join("bundled", target), { recursive: true, dereference: true });
  await copyFile("../../LICENSE", "LICENSE");
  await mkdir(path.dirname(output), { recursive: true });
  await createVSIX({
    target,
    packagePath: output,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
} finally {
  await removeServer();
}
