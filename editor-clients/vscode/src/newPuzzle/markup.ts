/** The New puzzle form's markup. Its script adds the games and the languages, as text. */

import type { Uri, Webview } from "vscode";
import { webviewPage } from "../webviewPage";

const EXAMPLE = "Put each on its own line, or commas between them.\nFor a clue, write: moon = It has phases";

const BODY = `
  <h1>New puzzle</h1>
  <main>
    <fieldset id="games"><legend>Game</legend></fieldset>
    <section>
      <label for="words">Words <span id="optional" hidden>(optional)</span></label>
      <p id="prompt">Starting…</p>
      <textarea id="words" rows="14" aria-describedby="prompt" placeholder="${EXAMPLE}"></textarea>
      <label id="language-field">Language of the words <select id="language"></select></label>
      <button id="make" class="primary" title="Ctrl+Enter, or Cmd+Enter on a Mac">Make the puzzle</button>
      <p id="failure" role="alert"></p>
    </section>
  </main>`;

export function markup(webview: Webview, assets: Uri): string {
  return webviewPage(webview, assets, "newPuzzle", "New puzzle", BODY);
}
