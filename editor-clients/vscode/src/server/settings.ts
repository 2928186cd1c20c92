/** The setting `boggle.server.path`. It names a program, and so needs the folder's trust. */

import { homedir } from "node:os";
import path from "node:path";
import { workspace } from "vscode";
import { onPath, runnable } from "./programs";

const FOLDER = "${workspaceFolder}";

/** Undefined where the setting is empty or may not be used. One that names no program is an error. */
export async function configuredProgram(): Promise<string | undefined> {
  const settings = workspace.getConfiguration("boggle.server");
  const value: unknown = workspace.isTrusted ? settings.get("path") : settings.inspect("path")?.globalValue;
  if (value === undefined || value === null) return undefined;
  if (typeof value !== "string") throw new Error("The setting boggle.server.path must be a string.");
  const written = value.trim().replace(/^~(?=[\\/])/, () => homedir());
  if (written === "") return undefined;

  let program: string | undefined;
  if (path.isAbsolute(written)) {
    program = await runnable(written);
  } else if (path.basename(written) === written) {
    program = await onPath(written);
  } else {
    // Even in the user's own settings, such a path leaves the choice of program to the folder.
    const folder = workspace.workspaceFolders?.[0]?.uri.fsPath;
    if (!workspace.isTrusted || folder === undefined) return undefined;
    program = await runnable(path.resolve(folder, written.replace(FOLDER, ".")));
  }
  if (program === undefined) {
    throw new Error(
      `The setting boggle.server.path is “${value}”, but no such program can be run. Correct it, or clear it.`,
    );
  }
  return program;
}
