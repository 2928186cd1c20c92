/** The files that the bundled server is installed from. */

import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";

export interface Packages {
  /** Each has the kernel compiled for one platform. */
  wheels: string[];
  /** For any other platform. It compiles the kernel if there is a C compiler. */
  source: string;
}

export async function packagesIn(folder: string): Promise<Packages> {
  const files = (await readdir(folder).catch(() => [])).sort().map((name) => path.join(folder, name));
  const source = files.find((file) => file.endsWith(".tar.gz"));
  if (source === undefined) {
    throw new Error(
      "This build of the extension carries no server. Build it with make vsix, or put boggle-lsp on PATH.",
    );
  }
  return { wheels: files.filter((file) => file.endsWith(".whl")), source };
}

/** Changes when any package is added, removed, renamed or changed. */
export async function digestOf({ wheels, source }: Packages): Promise<string> {
  const hash = createHash("sha256");
  for (const file of [...wheels, source]) {
    const contents = await readFile(file);
    hash.update(`${path.basename(file)} ${contents.length}\n`).update(contents);
  }
  return hash.digest("hex");
}

/**
 * The first wheel that `tryWheel` does not reject, or else the source. What fits depends on the Python and its C
 * library, and not only on the machine, so the trial is left to pip.
 */
export async function choosePackage(packages: Packages, tryWheel: (wheel: string) => Promise<void>): Promise<string> {
  for (const wheel of packages.wheels) {
    try {
      await tryWheel(wheel);
      return wheel;
    } catch {
      continue;
    }
  }
  return packages.source;
}
