/** Which server to run: the one in the settings, else the one on PATH, else the bundled copy. */

import { failureOf } from "../protocol";
import type { BundledServer } from "./bundled";
import { onPath, run } from "./programs";
import { configuredProgram } from "./settings";

/** The release that this extension belongs to. An older server lacks requests and fields that it relies on. */
const MINIMUM_VERSION = "0.3";

const INSTALL = "“Boggle: Install the bundled server”";

export interface Server {
  program: string;
  origin: "from settings" | "from PATH" | "bundled copy";
  /** Such as "1.2.3". */
  version: string;
  /** What it solves with, as it states it: the compiled kernel or the Python fallback. */
  kernel: string;
}

export async function findServer(bundled: BundledServer): Promise<Server | undefined> {
  const places: [Server["origin"], () => Promise<string | undefined>][] = [
    ["from settings", () => configuredProgram("path")],
    ["from PATH", () => onPath("boggle-lsp")],
    ["bundled copy", () => bundled.installed()],
  ];
  for (const [origin, look] of places) {
    const program = await look();
    if (program !== undefined) return { program, origin, ...(await versionOf(program, origin)) };
  }
  return undefined;
}

/** Asked first, because a wrong, broken or old program would otherwise fail later, with no clear cause. */
async function versionOf(program: string, origin: Server["origin"]): Promise<Pick<Server, "version" | "kernel">> {
  const advice =
    origin === "bundled copy"
      ? `Run ${INSTALL} to replace it.`
      : "Reinstall it, or name another in the setting boggle.server.path.";
  const said = await run(program, ["--version"], { signal: AbortSignal.timeout(60_000) }).catch((error: unknown) => {
    throw new Error(`${program} did not run (${failureOf(error).message}). ${advice}`);
  });
  const [, version, kernel] = /^boggle-lsp (\d\S*) \((.*)\)/m.exec(said) ?? [];
  if (version === undefined || kernel === undefined) {
    throw new Error(`${program} is not boggle-lsp. Name the server itself in the setting boggle.server.path.`);
  }
  if (version.localeCompare(MINIMUM_VERSION, "en", { numeric: true }) < 0) {
    const removal = origin === "from settings" ? "clear the setting boggle.server.path" : "take it off PATH";
    throw new Error(
      `${program} is version ${version}, and this extension needs ${MINIMUM_VERSION} or later. ` +
        `Install a newer boggle-lsp over it, or ${removal} and run ${INSTALL}.`,
    );
  }
  return { version, kernel };
}
