/** The frame of a webview's page, with the policy that lets only the extension's own script and styles run. */

import { randomUUID } from "node:crypto";
import { Uri, type Webview } from "vscode";

/** `name` is that of the script and the style sheet in `assets`. Neither `title` nor `body` is escaped. */
export function webviewPage(webview: Webview, assets: Uri, name: string, title: string, body: string): string {
  const nonce = randomUUID();
  const asset = (file: string): string => webview.asWebviewUri(Uri.joinPath(assets, file)).toString();
  const policy = [
    "default-src 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <link rel="stylesheet" href="${asset(`${name}.css`)}">
</head>
<body>
${body}
  <script nonce="${nonce}" src="${asset(`${name}.js`)}"></script>
</body>
</html>`;
}
