/** Makes a click on a lens open the board panel, where the server would only show a message. */

import { Position, Selection, window } from "vscode";
import type { Middleware } from "vscode-languageclient/node";

const SHOWING = ["boggle.showWord", "boggle.showBoard"];

export function lensMiddleware(openPanel: () => void): Middleware {
  return {
    // A command is not told which lens was clicked, and a word may be listed more than once.
    async provideCodeLenses(document, token, next) {
      const lenses = await next(document, token);
      for (const { command, range } of lenses ?? []) {
        if (command && SHOWING.includes(command.command)) command.arguments?.push(range.start);
      }
      return lenses;
    },

    async executeCommand(command, args, next): Promise<unknown> {
      const [target, place] = args as [{ uri?: string } | undefined, unknown];
      const editor = [window.activeTextEditor, ...window.visibleTextEditors].find(
        (candidate) => candidate?.document.uri.toString() === target?.uri,
      );
      if (!editor || !(place instanceof Position)) return next(command, args.slice(0, 1));
      // The panel follows the cursor, so this also picks the puzzle and the word.
      const selection = new Selection(place, place);
      await window.showTextDocument(editor.document, { viewColumn: editor.viewColumn, selection });
      openPanel();
      return undefined;
    },
  };
}
