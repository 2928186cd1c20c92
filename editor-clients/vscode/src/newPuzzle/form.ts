/**
 * The New puzzle command: a tab that asks for the game and the words, and gives way to the puzzle that the server makes.
 *
 * It is a page because VS Code's input box has one line. That turns a pasted column's line breaks into spaces, and
 * "ice cream" could no longer be told from two words.
 */

import {
  type Memento,
  ProgressLocation,
  TabInputWebview,
  Uri,
  ViewColumn,
  type WebviewPanel,
  type WebviewPanelSerializer,
  window,
  workspace,
} from "vscode";
import { State } from "vscode-languageclient/node";
import { showFailure, withoutLinks } from "../notifications";
import { type BoardPanel, VIEW_TYPE as PANEL_TYPE } from "../panel/boardPanel";
import { failureOf } from "../protocol";
import type { Connection } from "../server/connection";
import type { Launcher } from "../server/launcher";
import { completeStep } from "../walkthrough";
import { markup } from "./markup";
import type { Answers, FromForm, NewPuzzle, ToForm } from "./messages";

export const FORM_TYPE = "boggle.newPuzzleForm";
const LAST_LANGUAGE = "newPuzzleLanguage";

/** The active group, unless the form and then the puzzle would cover the board panel there. */
function formColumn(): ViewColumn {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  const isPanel = input instanceof TabInputWebview && input.viewType.endsWith(PANEL_TYPE);
  return isPanel ? ViewColumn.One : ViewColumn.Active;
}

export class NewPuzzleForm implements WebviewPanelSerializer {
  private tab: WebviewPanel | undefined;
  private making = false;

  constructor(
    private readonly root: Uri,
    private readonly memory: Memento,
    private readonly connection: Connection,
    private readonly launcher: Launcher,
    private readonly panel: BoardPanel,
  ) {
    // A form that was opened with no server comes to life once there is one.
    connection.onDidChangeState((state) => {
      if (state === State.Running && this.tab) void this.sendChoices();
    });
  }

  open(): void {
    if (this.tab) this.tab.reveal();
    else this.adopt(window.createWebviewPanel(FORM_TYPE, "New puzzle", formColumn()));
  }

  deserializeWebviewPanel(tab: WebviewPanel): Promise<void> {
    if (this.tab) tab.dispose();
    else this.adopt(tab);
    return Promise.resolve();
  }

  private adopt(tab: WebviewPanel): void {
    const assets = Uri.joinPath(this.root, "dist");
    this.tab = tab;
    void this.launcher.start(); // while the page loads
    tab.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
    tab.webview.onDidReceiveMessage((message: FromForm) =>
      message.kind === "ready" ? this.sendChoices() : this.make(tab, message.answers),
    );
    tab.webview.html = markup(tab.webview, assets);
    tab.onDidDispose(() => (this.tab = undefined));
  }

  private async sendChoices(): Promise<void> {
    await this.launcher.start();
    try {
      const language = this.memory.get(LAST_LANGUAGE, "");
      this.post({ kind: "choices", language, ...(await this.connection.choices()) });
    } catch (error) {
      this.post({ kind: "failed", message: failureOf(error).message });
    }
  }

  /** After a failure or a cancellation, the form stays open with its words. */
  private async make(tab: WebviewPanel, answers: Answers): Promise<void> {
    if (this.making) return;
    this.making = true;
    try {
      const made = await window.withProgress(
        { location: ProgressLocation.Notification, title: "Making the puzzle", cancellable: true },
        (_, token) => this.connection.newPuzzle(answers, token),
      );
      void this.memory.update(LAST_LANGUAGE, answers.language);
      await this.show(made, tab);
    } catch (error) {
      const { code, message } = failureOf(error);
      this.post({ kind: "failed", message: code === "cancelled" ? "" : message });
      if (code !== "cancelled" && !this.tab?.visible) void showFailure(message);
    } finally {
      this.making = false;
    }
  }

  /** Puts an untitled document in the form's place, and the board panel beside it. */
  private async show({ text, messages }: NewPuzzle, form: WebviewPanel): Promise<void> {
    const document = await workspace.openTextDocument({ language: "boggle", content: text });
    // The form may have been closed meanwhile.
    const viewColumn = this.tab === form ? form.viewColumn : formColumn();
    await window.showTextDocument(document, { viewColumn, preview: false });
    form.dispose();
    this.panel.open({ focus: false });
    for (const message of messages) void window.showWarningMessage(withoutLinks(message));
    completeStep("boggle.hasMadePuzzle");
  }

  private post(message: ToForm): void {
    void this.tab?.webview.postMessage(message);
  }
}
