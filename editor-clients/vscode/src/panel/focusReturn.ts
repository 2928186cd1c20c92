/**
 * Gives the keyboard back to the panel's page after the editor has briefly had it.
 *
 * VS Code focuses a frame around the page, and hands the focus on to the page 50 ms later. It learns by polling that the
 * frame has lost the focus, and if that old news arrives in between, it never hands the focus on. The page then hears no
 * key. So the focus is asked for again until the page says that it has it.
 */

import { commands, type WebviewPanel } from "vscode";

const RETRY_MS = 300;
/** A busy window takes up several requests at once, and they then count as one. */
const MOST_RETRIES = 10;

export class FocusReturn {
  private timer: NodeJS.Timeout | undefined;

  start(tab: WebviewPanel): void {
    this.stop();
    tab.reveal(tab.viewColumn);
    this.retryLater(tab, MOST_RETRIES);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private retryLater(tab: WebviewPanel, retries: number): void {
    if (retries === 0) return;
    this.timer = setTimeout(() => {
      // The user may have gone elsewhere meanwhile. Unlike a second reveal, the command never changes the active group.
      if (tab.active) void commands.executeCommand("workbench.action.focusActiveEditorGroup");
      this.retryLater(tab, retries - 1);
    }, RETRY_MS);
  }
}
