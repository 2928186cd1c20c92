/** The walkthrough, whose steps are in package.json. */

import { setTimeout as pause } from "node:timers/promises";
import { commands, type ExtensionContext, workspace } from "vscode";

const SEEN_KEY = "walkthroughSeen";
const RETRY_MS = 200;
const MOST_TRIES = 30;

/**
 * Opens it the first time that the extension runs, unless it would cover a puzzle. VS Code does so itself only after an
 * install from a window that has shown its Welcome page, and so never after `code --install-extension`.
 */
export async function openWalkthroughOnce({ extension, globalState }: ExtensionContext): Promise<void> {
  if (globalState.get(SEEN_KEY)) return;
  await globalState.update(SEEN_KEY, true);
  const isWanted = workspace.getConfiguration("workbench.welcomePage.walkthroughs").get("openOnInstall") !== false;
  if (!isWanted || workspace.textDocuments.some(({ languageId }) => languageId === "boggle")) return;
  const walkthrough = `${extension.id}#firstPuzzle`;
  await waitUntilKnown(`${walkthrough}#make`);
  await commands.executeCommand("workbench.action.openWalkthrough", walkthrough);
}

/**
 * VS Code starts to load the walkthroughs when one is first asked for, and shows its own in place of one that is not
 * loaded yet. Unticking a step fails until then, and changes nothing in a walkthrough that nobody has seen.
 */
async function waitUntilKnown(step: string): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      await commands.executeCommand("welcome.markStepIncomplete", step);
      return;
    } catch {
      await pause(RETRY_MS);
    }
  }
}

/** Ticks off the step whose `completionEvents` name this key. Running its command is not enough, as that may be cancelled. */
export function completeStep(key: "boggle.hasMadePuzzle" | "boggle.hasExported"): void {
  void commands.executeCommand("setContext", key, true);
}
