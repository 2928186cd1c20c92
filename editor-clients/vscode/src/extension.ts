import { commands, type ExtensionContext, type TextDocument, window, workspace } from "vscode";
import { completionMiddleware } from "./completion";
import { diagnosticsMiddleware } from "./diagnostics";
import { exportPuzzle } from "./export";
import { applyLanguageDefaults } from "./languageDefaults";
import { lensMiddleware } from "./lenses";
import { FORM_TYPE, NewPuzzleForm } from "./newPuzzle/form";
import { showFailure } from "./notifications";
import { BoardPanel, VIEW_TYPE } from "./panel/boardPanel";
import { Cursor, type Place } from "./panel/cursor";
import { failureOf } from "./protocol";
import { Connection } from "./server/connection";
import { Launcher } from "./server/launcher";
import { Status } from "./server/status";
import { openWalkthroughOnce } from "./walkthrough";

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
  const launcher = new Launcher(context, connection, status, log);
  const form = new NewPuzzleForm(context.extensionUri, context.globalState, connection, launcher, panel);
  active = connection;

  /** The extension is active in every window, but only one with a puzzle runs a server. */
  function startFor({ languageId }: TextDocument): void {
    if (languageId === "boggle") void launcher.start();
  }

  async function atCursor(action: (place: Place) => Promise<unknown>): Promise<void> {
    await launcher.start();
    try {
      if (cursor.place) await action(cursor.place);
      else if (await showFailure("No puzzle is open. Open a .boggle file, or make one.", "New puzzle…")) form.open();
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
    window.registerWebviewPanelSerializer(FORM_TYPE, form),
    // The name boggle.newPuzzle is the server's, and the language client registers all of those.
    commands.registerCommand("boggle.createPuzzle", () => form.open()),
    commands.registerCommand("boggle.openPanel", () => panel.open({ focus: true })),
    commands.registerCommand("boggle.panel.undo", () => panel.runInEditor("undo")),
    commands.registerCommand("boggle.panel.redo", () => panel.runInEditor("redo")),
    // Unlike a document's own save, this puts the file in the place of an untitled puzzle.
    commands.registerCommand("boggle.panel.save", () => cursor.place && workspace.save(cursor.place.document.uri)),
    commands.registerCommand("boggle.fillTiles", () => generate("boggle.fill")),
    commands.registerCommand("boggle.fillAgain", () => generate("boggle.refill")),
    commands.registerCommand("boggle.rollBoard", () => generate("boggle.roll")),
    commands.registerCommand("boggle.exportPuzzle", () => atCursor((place) => exportPuzzle(place, connection, log))),
    commands.registerCommand("boggle.restartServer", () => launcher.restart()),
    commands.registerCommand("boggle.showLogs", () => log.show()),
    workspace.onDidOpenTextDocument(startFor),
    workspace.onDidGrantWorkspaceTrust(() => launcher.reconsider()),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("boggle.server.path")) void launcher.reconsider();
      else if (change.affectsConfiguration("boggle")) void connection.announceSettings();
    }),
  );
  for (const document of workspace.textDocuments) startFor(document);
  void openWalkthroughOnce(context);
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
