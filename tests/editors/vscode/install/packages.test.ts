/** What each platform's .vsix holds. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { it } from "node:test";
import { ROOT, VSIX } from "../driver/codeServer.ts";

const PACKAGES = [
  { file: VSIX, target: `${process.platform}-${process.arch}`, program: "boggle-lsp", magic: "\x7fELF" },
  {
    file: path.resolve(ROOT, process.env.WINDOWS_VSIX ?? ""),
    target: "win32-x64",
    program: "boggle-lsp.exe",
    magic: "MZ",
  },
];

function unzip(...args: string[]): string {
  return execFileSync("unzip", args, { encoding: "latin1", maxBuffer: Infinity });
}

for (const { file, target, program, magic } of PACKAGES) {
  it(`the package for ${target} names its platform, and holds only that server`, () => {
    assert(unzip("-p", file, "extension.vsixmanifest").includes(`TargetPlatform="${target}"`));
    assert(unzip("-p", file, `extension/bundled/${target}/${program}`).startsWith(magic));
    const platforms = new Set(unzip("-Z1", file).match(/(?<=^extension\/bundled\/)[^/]+/gm));
    assert.deepEqual([...platforms], [target]);
  });
}
