/** The board panel's tab. There is at most one, and it shows the puzzle under the cursor. */

import { commands, Disposable, Uri, type WebviewPanel, type WebviewPanelSerializer, window, workspace } from "vscode";
import { showFailure } from "../notifications";
import { failureOf } from "../protocol";
import type { Connection } from "../server/connection";
import type { Cursor } from "./cursor";
import { Feed } from "./feed";
import { FocusReturn } from "./focusReturn";
import type { ToExtension, ToPage } from "./messages";
import { page } from "./page";
import { freeColumn } from "./tabs";

export const VIEW_TYPE = "boggle.panel";

const BUTTON_COMMANDS = {
  fill: "boggle.fillTiles",
  refill: "boggle.fillAgain",
  roll: "boggle.rollBoard",
  export: "boggle.exportPuzzle",
};

/** While this context key is set, the undo and redo keys act on a field's text and not on the file. */
function setEditingField(editing: boolean): void {
  void commands.executeCommand("setContext", "boggle.editingField", editing);
}

export class BoardPanel implements WebviewPanelSerializer, Disposable {
  private tab: WebviewPanel | undefined;
  private feed: Feed | undefined;
  private editorCommands = Promise.resolve();
  private readonly focusReturn = new FocusReturn();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly root: Uri,
    private readonly connection: Connection,
    private readonly cursor: Cursor,
  ) {
    this.subscriptions = Disposable.from(
      cursor.onDidChange((change) => this.refresh(change)),
      connection.onDidChangeState(() => this.refresh({ redraw: true })),
      connection.onDidChangeAnswers((uri) => {
        if (uri.toString() === cursor.place?.document.uri.toString()) this.refresh({ redraw: true });
      }),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("boggle")) this.refresh({ redraw: true });
      }),
    );
  }

  open({ focus }: { focus: boolean }): void {
    if (this.tab) {
      // A panel that is hidden is behind another tab, which it would cover if it stayed in that group.
      this.tab.reveal(this.tab.visible ? this.tab.viewColumn : freeColumn(), !focus);
      this.refresh({ pointed: !focus });
      if (focus) this.post({ kind: "focus" });
    } else {
      this.adopt(window.createWebviewPanel(VIEW_TYPE, "Board", { viewColumn: freeColumn(), preserveFocus: !focus }));
    }
  }

  /** Undoes or redoes in the panel's file. VS Code does that only in the focused editor, so the focus goes and returns. */
  runInEditor(command: "undo" | "redo"): Promise<void> {
    const run = async (): Promise<void> => {
      this.focusReturn.stop();
      if (!(await this.cursor.focusEditor())) return;
      await commands.executeCommand(command);
      if (this.tab) this.focusReturn.start(this.tab);
    };
    // One at a time, or a key that is held down would send the focus back before the next command ran.
    this.editorCommands = this.editorCommands
      .then(run)
      .catch((error: unknown) => void showFailure(failureOf(error).message));
    return this.editorCommands;
  }

  deserializeWebviewPanel(tab: WebviewPanel): Promise<void> {
    if (this.tab) tab.dispose();
    else this.adopt(tab);
    return Promise.resolve();
  }

  /** The tab is left open, so that it comes back when the window is reloaded. */
  dispose(): void {
    this.subscriptions.dispose();
    this.focusReturn.stop();
    this.stopFeed();
  }

  private adopt(tab: WebviewPanel): void {
    const assets = Uri.joinPath(this.root, "dist");
    this.tab = tab;
    tab.iconPath = {
      light: Uri.joinPath(this.root, "icons", "die-light.svg"),
      dark: Uri.joinPath(this.root, "icons", "die-dark.svg"),
    };
    tab.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
    tab.webview.onDidReceiveMessage((message: ToExtension) => this.receive(message));
    tab.webview.html = page(tab.webview, assets);
    tab.onDidDispose(() => {
      this.tab = undefined;
      this.focusReturn.stop();
      this.stopFeed();
    });
  }

  private receive(message: ToExtension): void {
    switch (message.kind) {
      case "ready":
        this.startFeed();
        if (this.tab?.active) this.post({ kind: "focus" });
        break;
      case "call":
        this.feed?.answer(message);
        break;
      case "cancel":
        this.feed?.cancel(message.id);
        break;
      case "go":
        this.feed?.goTo(message);
        break;
      case "focused":
        this.focusReturn.stop();
        // An editor that loses the focus just after an edit, as with an undo from here, drops its update of the lenses.
        if (this.cursor.place) this.connection.refreshLenses(this.cursor.place.document);
        break;
      case "field":
        setEditingField(message.editing);
        break;
      default:
        void commands.executeCommand(BUTTON_COMMANDS[message.kind]);
    }
  }

  /** A hidden tab has no page to keep up to date; the next one says when it is ready. */
  private refresh(change: Parameters<Feed["refresh"]>[0]): void {
    if (this.tab?.visible) this.feed?.refresh(change);
  }

  private post(message: ToPage): void {
    void this.tab?.webview.postMessage(message);
  }

  private startFeed(): void {
    this.stopFeed();
    // What a stopped feed was still waiting for is not meant for the next page.
    const feed: Feed = new Feed(this.connection, this.cursor, (message) => {
      if (this.feed === feed) this.post(message);
    });
    this.feed = feed;
    feed.refresh({ pointed: true });
  }

  private stopFeed(): void {
    this.feed?.dispose();
    this.feed = undefined;
    setEditingField(false);
  }
}
