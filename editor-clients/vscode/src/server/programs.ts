/** Finding and running programs. No shell is involved, and nothing is looked for in the current folder. */

import { execFile, type ExecFileException } from "node:child_process";
import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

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

/** What the program says to `--version`. If it fails, the error's message is the last line that it wrote. */
export async function askVersion(program: string): Promise<string> {
  const running = promisify(execFile)(program, ["--version"], { cwd: homedir(), timeout: 60_000, windowsHide: true });
  running.child.stdin?.end();
  try {
    return (await running).stdout;
  } catch (error) {
    const { code, signal, stdout = "", stderr = "" } = error as ExecFileException;
    // A code that is a name, such as ENOENT, means that the program never ran.
    if (typeof code === "string") throw error;
    throw new Error(lastLine(stdout + stderr) ?? `it ended with ${signal ?? `status ${String(code)}`}`);
  }
}

function lastLine(text: string): string | undefined {
  return text.split(/[\r\n]+/).findLast((line) => line.trim() !== "");
}
