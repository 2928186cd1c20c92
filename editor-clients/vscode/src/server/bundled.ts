/** The server inside the extension. It is in `bundled/PLATFORM/`, and needs nothing else on the machine. */

import { chmod, readdir } from "node:fs/promises";
import path from "node:path";
import { failureOf } from "../protocol";
import { askVersion, runnable, WINDOWS } from "./programs";

/** This machine, as a package's name gives it. */
const MACHINE = `${process.platform}-${process.arch}`;

const USE_ANOTHER = "install boggle-lsp yourself and name it in the setting boggle.server.path.";

/** The program, or undefined in a package that has none. One that plainly cannot run here is an error. */
export async function bundledProgram(extensionPath: string): Promise<string | undefined> {
  const folder = path.join(extensionPath, "bundled");
  const platform = (await readdir(folder).catch(() => [])).find((name) => !name.startsWith("."));
  if (platform === undefined) return undefined;
  // Another processor's program is given a try, since macOS and Windows may emulate it.
  if (!platform.startsWith(`${process.platform}-`)) throw new Error(wrongPlatform(platform));

  const program = path.join(folder, platform, WINDOWS ? "boggle-lsp.exe" : "boggle-lsp");
  if (await runnable(program)) return program;
  // Some ways of copying an extension lose the permission to run its files.
  await chmod(program, 0o755).catch(() => undefined);
  if (await runnable(program)) return program;
  throw new Error(
    `${program} is missing, or may not be run there. A virus scanner or a disk mounted noexec can cause that. ` +
      `Install the extension again, or ${USE_ANOTHER}`,
  );
}

/** Says why the program did not start, and what to do. It is run again to hear what it says. */
export async function explainFailedStart(program: string): Promise<string> {
  const platform = path.basename(path.dirname(program));
  try {
    await askVersion(program);
    return "It ended before it was ready; the logs may say why. Run “Boggle: Restart the server”.";
  } catch (error) {
    if (platform !== MACHINE) return wrongPlatform(platform);
    // The program itself was found, so what is missing is the loader that it names.
    if (process.platform === "linux" && (error as NodeJS.ErrnoException).code === "ENOENT") {
      return `The bundled server needs glibc, which systems such as Alpine and NixOS lack. Instead, ${USE_ANOTHER}`;
    }
    return `${program} did not run (${failureOf(error).message}). Install the extension again, or ${USE_ANOTHER}`;
  }
}

function wrongPlatform(platform: string): string {
  return (
    `This copy of the extension is for ${platform}, but the machine is ${MACHINE}. ` +
    `Install the .vsix for ${MACHINE}, or ${USE_ANOTHER}`
  );
}
