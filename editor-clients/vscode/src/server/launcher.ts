/** Starts and restarts the server, and tells the user how that went. */

import { commands, type ExtensionContext, type LogOutputChannel } from "vscode";
import { State } from "vscode-languageclient/node";
import { showFailure } from "../notifications";
import { failureOf } from "../protocol";
import { explainFailedStart } from "./bundled";
import type { Connection } from "./connection";
import { findServer, type Server } from "./discovery";
import type { Status } from "./status";

const NOT_STARTED = "The Boggle server did not start.";
const SETTINGS = "Open settings";
const LOGS = "Show logs";

export class Launcher {
  private server: Server | undefined;
  /** Starts take turns, since two clients at once would both claim the server's commands. */
  private starts: Promise<void> | undefined;

  constructor(
    private readonly context: ExtensionContext,
    private readonly connection: Connection,
    private readonly status: Status,
    private readonly log: LogOutputChannel,
  ) {
    connection.onDidChangeState((state) => {
      if (state === State.Starting) status.starting();
      else if (state === State.Running && this.server) status.running(this.server);
      else status.stopped("It ended unexpectedly; the logs may say why.");
    });
  }

  /** Starts the server the first time that it is needed. It resolves once that has succeeded or been reported. */
  start(): Promise<void> {
    return this.starts ?? this.restart();
  }

  restart(): Promise<void> {
    const earlier = this.starts ?? Promise.resolve();
    this.starts = earlier.then(() => this.launch()).catch((error: unknown) => void this.report(error));
    return this.starts;
  }

  /** Looks for the server again, unless none has been needed yet. */
  async reconsider(): Promise<void> {
    if (this.starts) await this.restart();
  }

  private async launch(): Promise<void> {
    this.status.starting();
    await this.connection.stop();
    const { program, name, origin } = (this.server = await findServer(this.context));
    this.log.info(`Starting ${program}: ${name}, ${origin}`);
    try {
      await this.connection.start(program);
    } catch (error) {
      if (origin === "bundled copy") throw new Error(await explainFailedStart(program));
      throw new Error(`${program} ended before it was ready (${failureOf(error).message}); the logs may say why.`);
    }
  }

  private async report(error: unknown): Promise<void> {
    const reason = failureOf(error).message;
    this.log.error(NOT_STARTED, reason);
    this.status.stopped(reason);
    const choice = await showFailure(`${NOT_STARTED} ${reason}`, SETTINGS, LOGS);
    if (choice === SETTINGS) await commands.executeCommand("workbench.action.openSettings", "boggle.server.path");
    if (choice === LOGS) this.log.show();
  }
}
