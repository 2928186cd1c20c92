/** Opens a file that Export has saved. */

import path from "node:path";
import { env, type Uri, ViewColumn, window } from "vscode";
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

/** The user's browser cannot read the files of another machine, so those are shown in a tab. */
export async function openExport(file: Uri, { content }: ExportResult): Promise<void> {
  if (env.remoteName === undefined && file.scheme === "file") {
    await env.openExternal(file);
    return;
  }
  const options = { enableScripts: true, localResourceRoots: [] };
  const tab = window.createWebviewPanel("boggle.export", path.posix.basename(file.path), ViewColumn.Active, options);
  tab.webview.html = framed(content);
}
