/** Which server to run: the one in the settings, else the bundled copy, else the one on PATH. */

import type { ExtensionContext } from "vscode";
import { failureOf } from "../protocol";
import { bundledProgram } from "./bundled";
import { askVersion, onPath } from "./programs";
import { configuredProgram } from "./settings";

/** The release that this extension belongs to. An older server lacks requests and fields that it relies on. */
const MINIMUM_VERSION = "0.3";

export interface Server {
  program: string;
  origin: "from settings" | "bundled copy" | "from PATH";
  /** Such as "boggle-lsp 1.2.3 (compiled kernel, avx2)". */
  name: string;
}

/** A failure's message says what to do. */
export async function findServer({ extension }: ExtensionContext): Promise<Server> {
  const configured = await configuredProgram();
  if (configured !== undefined) return checked(configured, "from settings");

  const bundled = await bundledProgram(extension.extensionPath);
  if (bundled !== undefined) {
    // It is of the extension's own release, so the start need not wait for it to say so.
    const { version } = extension.packageJSON as { version: string };
    return { program: bundled, origin: "bundled copy", name: `boggle-lsp ${version}` };
  }

  const found = await onPath("boggle-lsp");
  if (found !== undefined) return checked(found, "from PATH");
  throw new Error(
    "This copy of the extension has no server inside, and boggle-lsp is not on PATH. Install the .vsix for your " +
      "platform, or install boggle-lsp yourself and name it in the setting boggle.server.path.",
  );
}

/** Asks for its version first, because a wrong, broken or old program would otherwise fail later, with no clear cause. */
async function checked(program: string, origin: Server["origin"]): Promise<Server> {
  const otherwise =
    origin === "from settings" ? "clear the setting boggle.server.path" : "install the .vsix for your platform";
  const said = await askVersion(program).catch((error: unknown) => {
    throw new Error(`${program} did not run (${failureOf(error).message}). Reinstall it, or ${otherwise}.`);
  });
  const [name, version] = /^boggle-lsp (\d\S*) \(.*\)/m.exec(said) ?? [];
  if (name === undefined || version === undefined) {
    throw new Error(`${program} is not boggle-lsp. Name the server itself in the setting boggle.server.path.`);
  }
  if (version.localeCompare(MINIMUM_VERSION, "en", { numeric: true }) < 0) {
    throw new Error(
      `${program} is version ${version}, and this extension needs ${MINIMUM_VERSION} or later. ` +
        `Install a newer boggle-lsp over it, or ${otherwise}.`,
    );
  }
  return { program, origin, name };
}
