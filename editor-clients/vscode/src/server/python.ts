/** Finds a Python that can run the server. */

import { failureOf } from "../protocol";
import { onPath, run, WINDOWS } from "./programs";
import { configuredProgram } from "./settings";

const OLDEST_MINOR = 11;
const NEEDED = `Python 3.${OLDEST_MINOR} or later`;

// The numbered names matter where python3 is the system's own, and too old.
const NAMES = WINDOWS
  ? ["py", "python", "python3"]
  : ["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11"];

/** Why the program will not do, if it will not. */
async function objection(python: string): Promise<string | undefined> {
  try {
    const said = await run(python, ["--version"], { signal: AbortSignal.timeout(30_000) });
    const minor = /^Python 3\.(\d+)/m.exec(said)?.[1];
    return Number(minor) >= OLDEST_MINOR ? undefined : `${python} is ${said.split("\n")[0] ?? ""}`;
  } catch (error) {
    return `${python} did not run (${failureOf(error).message})`;
  }
}

export async function findPython(): Promise<string> {
  const configured = await configuredProgram("python");
  const found = configured === undefined ? await Promise.all(NAMES.map(onPath)) : [configured];
  let first: string | undefined;
  for (const python of found.filter((program) => program !== undefined)) {
    const reason = await objection(python);
    if (reason === undefined) return python;
    first ??= reason;
  }
  throw new Error(
    `${NEEDED} is needed, but ${first ?? "none is on PATH"}. Install one, or name it in the setting boggle.server.python.`,
  );
}
