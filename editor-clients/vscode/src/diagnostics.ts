/** Keeps each squiggle on its own word. */

import type { Middleware } from "vscode-languageclient/node";

/**
 * VS Code moves and stretches a squiggle along with the text, so that it takes in a word that the server adds at its
 * end. It draws it anew only for a full report, and never for one that says "unchanged". With no earlier report to
 * compare, the server always sends a full one.
 */
export const diagnosticsMiddleware: Middleware = {
  provideDiagnostics: (document, _previousResultId, token, next) => next(document, undefined, token),
};
