/** Starts, restarts and installs the server, and tells the user how that went. */

import { commands, type LogOutputChannel, window } from "vscode";
import { State } from "vscode-languageclient/node";
import { showFailure } from "../notifications";
import { failureOf } from "../protocol";
import type { BundledServer } from "./bundled";
import type { Connection } from "./connection";
import { findServer, type Server } from "./discovery";
import type { Status } from "./status";

const OFFER =
  "The Boggle server was not found. Install the copy that comes with this extension? " +
  "It goes in a private Python environment, and pip downloads its dependencies.";
const NOT_STARTED = "The Boggle server did not start.";
const SETTINGS = "Open settings";
const LOGS = "Show logs";

export class Launcher {
  private server: Server | undefined;
  private installing = false;
  private queue = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly bundled: BundledServer,
    private readonly status: Status,
    private readonly log: LogOutputChannel,
  ) {
    connection.onDidChangeState((state) => {
      if (state === State.Starting) status.busy("starting");
      else if (state === State.Running && this.server) status.running(this.server);
      else status.stopped("It ended unexpectedly; the logs may say why.");
    });
  }

  restart(): Promise<void> {
    return this.inTurn(NOT_STARTED, () => this.launch());
  }

  async install(): Promise<void> {
    if (this.installing) return;
    this.installing = true;
    await this.inTurn("The Boggle server was not installed.", async () => {
      await this.connection.stop();
      this.status.busy("being installed");
      const done = await this.bundled.install();
      void this.inTurn(NOT_STARTED, () => this.launchAfterInstall(done));
    });
    this.installing = false;
  }

  private async launchAfterInstall(done: boolean): Promise<void> {
    await this.launch(false);
    if (!done || !this.server) return;
    const { origin, version } = this.server;
    void window.showInformationMessage(
      origin === "bundled copy"
        ? `Installed boggle-lsp ${version}.`
        : `The bundled server is installed, but the one ${origin} comes first and is in use.`,
    );
  }

  /** Two clients at once would both claim the server's commands. */
  private inTurn(failure: string, work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((error: unknown) => {
      const reason = failureOf(error).message;
      this.log.error(failure, reason);
      this.status.stopped(reason);
      void showFailure(`${failure} ${reason}`, SETTINGS, LOGS).then((choice) => this.follow(choice));
    });
    return this.queue;
  }

  private async launch(offer = true): Promise<void> {
    this.status.busy("starting");
    await this.connection.stop();
    this.server = await findServer(this.bundled);
    if (this.server) {
      this.log.info(`Starting ${this.server.program}: version ${this.server.version}, ${this.server.origin}`);
      await this.connection.start(this.server.program);
    } else {
      this.status.missing();
      if (offer) void window.showWarningMessage(OFFER, "Install", SETTINGS).then((choice) => this.follow(choice));
    }
  }

  private async follow(choice: string | undefined): Promise<void> {
    if (choice === "Install") await this.install();
    if (choice === SETTINGS) await commands.executeCommand("workbench.action.openSettings", "boggle.server");
    if (choice === LOGS) this.log.show();
  }
}
