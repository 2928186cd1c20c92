/** The server's entry in the language status, behind the {} in the status bar. */

import { type Disposable, languages, LanguageStatusSeverity } from "vscode";
import type { Server } from "./discovery";

const LOGS = { title: "Show logs", command: "boggle.showLogs" };
const RESTART = { title: "Restart", command: "boggle.restartServer" };

export class Status implements Disposable {
  private readonly item = languages.createLanguageStatusItem("boggle.server", { language: "boggle" });

  constructor() {
    this.item.name = "Boggle server";
  }

  starting(): void {
    this.show("boggle-lsp is starting", LanguageStatusSeverity.Information, LOGS);
    this.item.busy = true;
  }

  running({ name, origin }: Server): void {
    this.show(name, LanguageStatusSeverity.Information, LOGS, origin);
  }

  stopped(reason: string): void {
    this.show("boggle-lsp is not running", LanguageStatusSeverity.Error, RESTART, reason);
  }

  dispose(): void {
    this.item.dispose();
  }

  private show(text: string, severity: LanguageStatusSeverity, command: typeof LOGS, detail?: string): void {
    Object.assign(this.item, { text, severity, command, detail, busy: false });
  }
}
