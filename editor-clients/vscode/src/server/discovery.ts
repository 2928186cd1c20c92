/** Which server to run: the one in the settings, else the one on PATH, else the bundled copy. */

import { failureOf } from "../protocol";
import type { BundledServer } from "./bundled";
import { onPath, run } from "./programs";
import { configuredProgram } from "./settings";

export interface Server {
  program: string;
  origin: "from settings" | "from PATH" | "bundled copy";
  /** Such as "boggle-lsp 1.2.3". */
  version: string;
  /** What it solves with, as it states it: the compiled kernel or the Python fallback. */
  kernel: string | undefined;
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

/** Asked first, because a wrong or broken program would otherwise show only as a closed connection. */
async function versionOf(program: string, origin: Server["origin"]): Promise<Pick<Server, "version" | "kernel">> {
  const advice =
    origin === "bundled copy"
      ? "Run “Boggle: Install the bundled server” to replace it."
      : "Reinstall it, or name another in the setting boggle.server.path.";
  const said = await run(program, ["--version"], { signal: AbortSignal.timeout(60_000) }).catch((error: unknown) => {
    throw new Error(`${program} did not run (${failureOf(error).message}). ${advice}`);
  });
  const [, version, kernel] = /^(boggle-lsp \d\S*)(?: \((.*)\))?/m.exec(said) ?? [];
  if (version === undefined) {
    throw new Error(`${program} is not boggle-lsp. Name the server itself in the setting boggle.server.path.`);
  }
  return { version, kernel };
}
