/** The New puzzle form's markup. Its script adds the games, as text. */

import { Uri, type Webview } from "vscode";

const EXAMPLE = "Put each on its own line, or commas between them.\nFor a clue, write: moon = It has phases";

export function markup(webview: Webview, assets: Uri): string {
  const asset = (name: string): string => webview.asWebviewUri(Uri.joinPath(assets, name)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>New puzzle</title>
  <link rel="stylesheet" href="${asset("newPuzzle.css")}">
</head>
<body>
  <h1>New puzzle</h1>
  <main>
    <fieldset id="games"><legend>Game</legend></fieldset>
    <section>
      <label for="words">Words <span id="optional" hidden>(optional)</span></label>
      <p id="prompt">Starting…</p>
      <textarea id="words" rows="14" aria-describedby="prompt" placeholder="${EXAMPLE}"></textarea>
      <button id="make" class="primary" title="Ctrl+Enter, or Cmd+Enter on a Mac">Make the puzzle</button>
      <p id="failure" role="alert"></p>
    </section>
  </main>
  <script src="${asset("newPuzzle.js")}"></script>
</body>
</html>`;
}
