/** The server that the extension carries, as wheels and as source, and the private environment that it is installed in. */

import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { type ExtensionContext, type LogOutputChannel, ProgressLocation, window } from "vscode";
import { failureOf } from "../protocol";
import { choosePackage, digestOf, type Packages, packagesIn } from "./packages";
import { run, runnable, WINDOWS } from "./programs";
import { findPython } from "./python";

const PREFIX = "server-";

/** Written last, so that an install that was cut short is never used. It holds the packages' digest. */
const RECEIPT = "installed-from";

/** It is only ever given a file. By name, pip could take a stranger's boggle-lsp from an index or a configured link. */
const PIP_INSTALL = ["-m", "pip", "install", "--no-input", "--no-user", "--disable-pip-version-check"];

const VENV_ADVICE = "Check that Python has its venv module; on Debian and Ubuntu that is the package python3-venv.";
const PIP_ADVICE = "The server's dependencies are downloaded, so check the network and pip's settings, and try again.";

function inside(environment: string, program: string): string {
  return path.join(environment, WINDOWS ? "Scripts" : "bin", WINDOWS ? `${program}.exe` : program);
}

function receiptOf(environment: string): Promise<string | undefined> {
  return readFile(path.join(environment, RECEIPT), "utf8").catch(() => undefined);
}

function remove(environment: string): Promise<void> {
  // Windows will not delete a program that is running; the next install tries again.
  return rm(environment, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
}

export class BundledServer {
  private readonly storage: string;

  constructor(
    private readonly context: ExtensionContext,
    private readonly log: LogOutputChannel,
  ) {
    this.storage = context.globalStorageUri.fsPath;
  }

  /** The installed program, unless it came with another release of the extension. */
  async installed(): Promise<string | undefined> {
    const digest = await digestOf(await this.packages());
    for (const environment of await this.environments()) {
      // The link to Python breaks when the system's Python is upgraded.
      if ((await receiptOf(environment)) === digest && (await runnable(inside(environment, "python")))) {
        return runnable(inside(environment, "boggle-lsp"));
      }
    }
    return undefined;
  }

  /** False if the user cancelled. A failure's message says what to do. */
  async install(): Promise<boolean> {
    const options = { location: ProgressLocation.Notification, title: "Installing boggle-lsp", cancellable: true };
    return window.withProgress(options, async (progress, token) => {
      const stop = new AbortController();
      token.onCancellationRequested(() => stop.abort());
      const step = async (message: string, advice: string, python: string, args: string[]): Promise<void> => {
        progress.report({ message });
        this.log.info([python, ...args].join(" "));
        const onLine = (line: string): void => {
          this.log.info(line);
          if (line.startsWith("Building wheel")) progress.report({ message: "compiling the solver" });
          if (line.startsWith("Installing collected")) progress.report({ message: "finishing" });
        };
        await run(python, ["-I", "-u", ...args], { signal: stop.signal, onLine }).catch((error: unknown) => {
          throw new Error(`It failed while ${message} (${failureOf(error).message}). ${advice}`);
        });
      };

      progress.report({ message: "looking for Python" });
      const [python, packages] = await Promise.all([findPython(), this.packages()]);
      const digest = await digestOf(packages);
      await mkdir(this.storage, { recursive: true });
      // A new folder each time: another window may be installing too, and an environment cannot be moved.
      const environment = await mkdtemp(path.join(this.storage, PREFIX));
      try {
        await step("creating a private environment", VENV_ADVICE, python, ["-m", "venv", environment]);
        const ownPython = inside(environment, "python");
        const chosen = await choosePackage(packages, async (wheel) => {
          const trial = [...PIP_INSTALL, "--dry-run", "--no-deps", "--no-index", wheel];
          await step("choosing a package", "", ownPython, trial);
        });
        stop.signal.throwIfAborted();
        await step("fetching and building packages", PIP_ADVICE, ownPython, [...PIP_INSTALL, chosen]);
      } catch (error) {
        await remove(environment);
        if (token.isCancellationRequested) return false;
        throw error;
      }
      for (const earlier of await this.environments()) {
        if ((await receiptOf(earlier)) !== undefined) await remove(earlier);
      }
      await writeFile(path.join(environment, RECEIPT), digest);
      return true;
    });
  }

  private async environments(): Promise<string[]> {
    const names = await readdir(this.storage).catch(() => []);
    return names.filter((name) => name.startsWith(PREFIX)).map((name) => path.join(this.storage, name));
  }

  private packages(): Promise<Packages> {
    return packagesIn(this.context.asAbsolutePath("bundled"));
  }
}
