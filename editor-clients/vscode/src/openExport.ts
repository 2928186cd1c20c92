/** Opens a file that Export has saved. */

import path from "node:path";
import { commands, env, type Uri, ViewColumn, window, workspace } from "vscode";
import type { ExportResult } from "./protocol";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/** A frame keeps the editor's own styles away from the file. */
function framed(content: string): string {
  const source = content.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<!DOCTYPE html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0; background: white; }</style>
<iframe title="The exported file" srcdoc="${source}"></iframe>`;
}

function showInTab(file: Uri, content: string): void {
  const options = { enableScripts: true, localResourceRoots: [] };
  const tab = window.createWebviewPanel("boggle.export", path.posix.basename(file.path), ViewColumn.Active, options);
  tab.webview.html = framed(content);
}

/** VS Code downloads only what is selected in the Explorer. */
async function download(file: Uri): Promise<void> {
  await commands.executeCommand("revealInExplorer", file);
  await commands.executeCommand("explorer.download");
}

/** The user's programs cannot read the files of another machine. Those are shown in a tab, which cannot show a PDF. */
export function wayToOpen(file: Uri, exported: ExportResult): { label: string; run: () => unknown } | undefined {
  if (env.remoteName === undefined && file.scheme === "file")
    return { label: "Open", run: () => env.openExternal(file) };
  if (exported.mediaType !== "application/pdf") return { label: "Open", run: () => showInTab(file, exported.content) };
  return workspace.getWorkspaceFolder(file) && { label: "Download", run: () => download(file) };
}
