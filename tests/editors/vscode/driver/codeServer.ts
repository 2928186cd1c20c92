/** One VS Code, with the packaged extension and nothing else, in folders of its own. */

import assert from "node:assert/strict";
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { eventually } from "./waiting.ts";

export const ROOT = path.resolve(import.meta.dirname, "../../../..");
export const SERVER = path.join(ROOT, ".venv/bin/boggle-lsp");
export const VSIX = path.resolve(ROOT, process.env.VSIX ?? ".editors/vscode/boggle.vsix");
const PREFIX = path.join(ROOT, ".editors/vscode/code-server");
const NODE = path.join(PREFIX, "bin/node");
const ENTRY = path.join(PREFIX, "share/code-server/out/node/entry.js");

export const FOLDER_SETTINGS = ".vscode/settings.json";

const QUIET = {
  "chat.disableAIFeatures": true,
  "editor.cursorBlinking": "solid",
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "workbench.editor.restoreViewState": false,
  "workbench.editor.useModal": "off",
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
};

export interface Setup {
  /** The open folder's files. One that starts with #! can be run. */
  files: Record<string, string>;
  /** The user's remote settings. A remote window ignores local ones that name a program. */
  settings?: object;
  /** A new user's: no folder is open, the extension is not installed, and PATH has no Python and no boggle-lsp. */
  fresh?: boolean;
  trusted?: boolean;
}

export class CodeServer {
  address = "";
  home = "";
  private process: ChildProcess | undefined;

  get folder(): string {
    return path.join(this.home, "puzzles");
  }

  /** What is on PATH: a script that leaves its process id, and then becomes the server. */
  private get launcher(): string {
    return path.join(this.home, "bin/boggle-lsp");
  }

  async serverProcessId(): Promise<number> {
    return Number(await readFile(`${this.launcher}.pid`, "utf8"));
  }

  /** Leaves the open folder with only these files, and no settings of its own unless they are among them. */
  async replaceFiles(files: Setup["files"]): Promise<void> {
    await this.write(path.join(this.folder, FOLDER_SETTINGS), "{}");
    for (const name of await readdir(this.folder))
      if (name !== path.dirname(FOLDER_SETTINGS)) await rm(path.join(this.folder, name), { recursive: true });
    await Promise.all(Object.entries(files).map(([name, text]) => this.write(path.join(this.folder, name), text)));
  }

  async start({ files, settings = {}, fresh = false, trusted = true }: Setup): Promise<void> {
    for (const needed of [ENTRY, VSIX, SERVER])
      assert(existsSync(needed), `${needed} is missing; run make test-vscode.`);
    this.home = await realpath(await mkdtemp(path.join(tmpdir(), "boggle-vscode-")));
    await this.replaceFiles(files);
    await this.write(this.launcher, `#!/bin/sh\necho $$ >"$0.pid"\nexec '${SERVER}' "$@"\n`);
    await this.write(path.join(this.home, "data/User/settings.json"), JSON.stringify(QUIET));
    await this.write(path.join(this.home, "data/Machine/settings.json"), JSON.stringify(settings));

    const env = {
      ...process.env,
      PATH: fresh ? await this.programsWithoutPython() : `${path.dirname(this.launcher)}:${process.env.PATH ?? ""}`,
      VSCODE_CLI: "1", // or it would take PATH from a login shell
      EXTENSIONS_GALLERY: "{}",
      BOGGLE_LSP_BROWSER: process.env.CHROMIUM,
      XDG_DATA_HOME: this.home,
      ...(fresh ? { HOME: this.home } : {}),
    };
    const common = [ENTRY, `--config=${this.home}/config.yaml`, `--user-data-dir=${this.home}/data`];
    if (!fresh) await promisify(execFile)(NODE, [...common, "--install-extension", VSIX], { env });

    const flags = ["telemetry", "update-check", "proxy", ...(trusted ? ["workspace-trust"] : [])];
    const args = [...common, "--bind-addr=127.0.0.1:0", "--auth=none", ...flags.map((flag) => `--disable-${flag}`)];
    // Its own process group, so that the extension host and the language server end with it.
    const child = (this.process = spawn(NODE, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] }));
    process.once("exit", () => this.kill());
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text: Buffer) => (output += text.toString()));
    this.address = await eventually(async () => {
      const address = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(output)?.[1];
      assert(address !== undefined, `code-server did not start:\n${output}`);
      assert((await fetch(`http://${address}/healthz`)).ok);
      return address;
    });
  }

  async stop(): Promise<void> {
    const running = this.process?.exitCode === null && this.process.signalCode === null;
    const ended = running && this.process && once(this.process, "exit");
    this.kill();
    await ended;
    if (this.home) await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Makes a folder of links to the system's other programs. Debian's Chromium is a script that needs some. */
  private async programsWithoutPython(): Promise<string> {
    const folder = path.join(this.home, "programs");
    await mkdir(folder);
    const names = (await readdir("/usr/bin")).filter((name) => !/^(py|pip|boggle-lsp)/.test(name));
    await Promise.all(names.map((name) => symlink(path.join("/usr/bin", name), path.join(folder, name))));
    return folder;
  }

  private kill(): void {
    const group = this.process?.pid;
    this.process = undefined;
    try {
      if (group !== undefined) process.kill(-group, "SIGKILL");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
  }

  private async write(file: string, text: string): Promise<void> {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}
