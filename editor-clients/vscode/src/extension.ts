import { commands, type ExtensionContext, window, workspace } from "vscode";
import { completionMiddleware } from "./completion";
import { diagnosticsMiddleware } from "./diagnostics";
import { exportPuzzle } from "./export";
import { applyLanguageDefaults } from "./languageDefaults";
import { lensMiddleware } from "./lenses";
import { showFailure } from "./notifications";
import { BoardPanel, VIEW_TYPE } from "./panel/boardPanel";
import { Cursor, type Place } from "./panel/cursor";
import { failureOf } from "./protocol";
import { BundledServer } from "./server/bundled";
import { Connection } from "./server/connection";
import { Launcher } from "./server/launcher";
import { Status } from "./server/status";

let active: Connection | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  // This comes first, since the cursor and the server would take it for files being closed.
  await applyLanguageDefaults();

  const log = window.createOutputChannel("Boggle", { log: true });
  const status = new Status();
  const cursor = new Cursor(context.workspaceState);
  const middleware = {
    ...completionMiddleware,
    ...diagnosticsMiddleware,
    ...lensMiddleware(() => panel.open({ focus: false })),
  };
  const connection: Connection = new Connection(log, middleware);
  const panel: BoardPanel = new BoardPanel(context.extensionUri, connection, cursor);
  const launcher = new Launcher(connection, new BundledServer(context, log), status, log);
  active = connection;

  async function atCursor(action: (place: Place) => Promise<unknown>): Promise<void> {
    try {
      if (!cursor.place) throw new Error("Open a .boggle file first.");
      await action(cursor.place);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code !== "cancelled") void showFailure(failure.message);
    }
  }

  function generate(command: "boggle.fill" | "boggle.refill" | "boggle.roll"): Promise<void> {
    return atCursor(({ document, position: { line, character } }) =>
      connection.execute(command, document, { position: { line, character } }),
    );
  }

  context.subscriptions.push(
    log,
    status,
    cursor,
    panel,
    window.registerWebviewPanelSerializer(VIEW_TYPE, panel),
    commands.registerCommand("boggle.openPanel", () => panel.open({ focus: true })),
    commands.registerCommand("boggle.panel.undo", () => panel.runInEditor("undo")),
    commands.registerCommand("boggle.panel.redo", () => panel.runInEditor("redo")),
    commands.registerCommand("boggle.panel.save", () => cursor.place?.document.save()),
    commands.registerCommand("boggle.fillTiles", () => generate("boggle.fill")),
    commands.registerCommand("boggle.fillAgain", () => generate("boggle.refill")),
    commands.registerCommand("boggle.rollBoard", () => generate("boggle.roll")),
    commands.registerCommand("boggle.exportPuzzle", () => atCursor((place) => exportPuzzle(place, connection, log))),
    commands.registerCommand("boggle.restartServer", () => launcher.restart()),
    commands.registerCommand("boggle.installServer", () => launcher.install()),
    commands.registerCommand("boggle.showLogs", () => log.show()),
    workspace.onDidGrantWorkspaceTrust(() => launcher.restart()),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("boggle.server.path")) void launcher.restart();
      else if (change.affectsConfiguration("boggle")) void connection.announceSettings();
    }),
  );
  void launcher.restart();
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
