/** Finding and running programs. No shell is involved, and nothing is looked for in the current folder. */

import { spawn } from "node:child_process";
import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";

export const WINDOWS = process.platform === "win32";

/** The file that would run for an absolute path, if there is one. */
export async function runnable(file: string): Promise<string | undefined> {
  const program = WINDOWS && !/\.exe$/i.test(file) ? `${file}.exe` : file;
  try {
    await access(program, constants.X_OK);
    return (await stat(program)).isFile() ? program : undefined;
  } catch {
    return undefined;
  }
}

export async function onPath(name: string): Promise<string | undefined> {
  // A relative entry would let the open folder supply the program.
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const found = await Promise.all(folders.map((folder) => runnable(path.join(folder, name))));
  return found.find((program) => program !== undefined);
}

interface RunOptions {
  signal: AbortSignal;
  onLine?: (line: string) => void;
}

/** Gives all that the program wrote. If it fails, the error's message is the line that best says why. */
export function run(program: string, args: string[], { signal, onLine }: RunOptions): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: homedir(),
      signal,
      stdio: ["ignore", "pipe", "pipe"],
      windowsHide: true,
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output += text;
        for (const line of linesOf(text)) onLine?.(line);
      });
    }
    child.on("error", reject);
    child.on("close", (status, ending) => {
      const lines = linesOf(output);
      const why = lines.findLast((line) => /^error: (?!subprocess)/i.test(line)) ?? lines.at(-1);
      if (status === 0) resolve(output.trim());
      else reject(new Error(why ?? `${path.basename(program)} ended with ${ending ?? `status ${String(status)}`}`));
    });
  });
}

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}
