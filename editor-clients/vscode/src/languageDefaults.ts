/** Gives the `[boggle]` defaults to the files that were open before the extension started. */

import { languages, type TextDocument, workspace } from "vscode";

async function setLanguageAgain(document: TextDocument): Promise<void> {
  await languages.setTextDocumentLanguage(await languages.setTextDocumentLanguage(document, "plaintext"), "boggle");
}

/**
 * A file that opens with the window may be loaded before the defaults are known, and VS Code then leaves it typing
 * spaces for a tab and emptying a line that holds only an indent. No API reads or sets the latter, but VS Code takes
 * both from the settings again when a file's language changes.
 */
export async function applyLanguageDefaults(): Promise<void> {
  const documents = workspace.textDocuments.filter(({ languageId }) => languageId === "boggle");
  // A file that is closed meanwhile fails, and must not keep the extension from starting.
  await Promise.allSettled(documents.map(setLanguageAgain));
}
