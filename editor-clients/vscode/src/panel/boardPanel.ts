/** The board panel's tab. There is at most one, and it shows the puzzle under the cursor. */

import {
  commands,
  Disposable,
  Uri,
  ViewColumn,
  type WebviewPanel,
  type WebviewPanelSerializer,
  window,
  workspace,
} from "vscode";
import type { Connection } from "../server/connection";
import type { Cursor } from "./cursor";
import { Feed } from "./feed";
import type { ToExtension, ToPage } from "./messages";
import { page } from "./page";

export const VIEW_TYPE = "boggle.panel";

export class BoardPanel implements WebviewPanelSerializer, Disposable {
  private tab: WebviewPanel | undefined;
  private feed: Feed | undefined;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly root: Uri,
    private readonly connection: Connection,
    private readonly cursor: Cursor,
  ) {
    this.subscriptions = Disposable.from(
      cursor.onDidChange((change) => this.refresh(change)),
      connection.onDidChangeState(() => this.refresh({ redraw: true })),
      // The saved file may be the puzzle's word list.
      workspace.onDidSaveTextDocument(({ languageId }) => this.refresh({ redraw: languageId !== "boggle" })),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("boggle")) this.refresh({ redraw: true });
      }),
    );
  }

  open({ focus }: { focus: boolean }): void {
    if (this.tab) {
      // In the editor's own group, the panel would cover the file.
      const covers = this.tab.viewColumn === window.activeTextEditor?.viewColumn;
      this.tab.reveal(covers ? ViewColumn.Beside : this.tab.viewColumn, !focus);
      this.refresh({ pointed: !focus });
      if (focus) this.post({ kind: "focus" });
    } else {
      this.adopt(
        window.createWebviewPanel(VIEW_TYPE, "Board", { viewColumn: ViewColumn.Beside, preserveFocus: !focus }),
      );
    }
  }

  deserializeWebviewPanel(tab: WebviewPanel): Promise<void> {
    if (this.tab) tab.dispose();
    else this.adopt(tab);
    return Promise.resolve();
  }

  /** The tab is left open, so that it comes back when the window is reloaded. */
  dispose(): void {
    this.subscriptions.dispose();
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
      this.stopFeed();
    });
  }

  private receive(message: ToExtension): void {
    switch (message.kind) {
      case "ready":
        this.stopFeed();
        this.feed = new Feed(this.connection, this.cursor, (reply) => this.post(reply));
        this.feed.refresh({ pointed: true });
        if (this.tab?.active) this.post({ kind: "focus" });
        break;
      case "call":
        void this.feed?.answer(message);
        break;
      case "cancel":
        this.feed?.cancel(message.id);
        break;
      case "fill":
        void commands.executeCommand("boggle.fillTiles");
        break;
      case "roll":
        void commands.executeCommand("boggle.rollBoard");
    }
  }

  /** A hidden tab has no page to keep up to date; the next one says when it is ready. */
  private refresh(change: Parameters<Feed["refresh"]>[0]): void {
    if (this.tab?.visible) this.feed?.refresh(change);
  }

  private post(message: ToPage): void {
    void this.tab?.webview.postMessage(message);
  }

  private stopFeed(): void {
    this.feed?.dispose();
    this.feed = undefined;
  }
}
