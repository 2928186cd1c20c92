import { window, workspace } from "vscode";

/**
 * Makes Tab follow the settings in the Boggle files that are in view. A file that opens with the window may be loaded
 * before the extension's defaults are known, and VS Code then leaves it typing spaces for a tab.
 */
export function applyIndentationSettings(): void {
  for (const editor of window.visibleTextEditors) {
    if (editor.document.languageId !== "boggle") continue;
    const settings = workspace.getConfiguration("editor", editor.document);
    const insertSpaces = settings.get<boolean>("insertSpaces");
    if (editor.options.insertSpaces === insertSpaces) continue;
    editor.options = { insertSpaces: settings.get<boolean>("detectIndentation") ? "auto" : insertSpaces };
  }
}
