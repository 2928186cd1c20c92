/** Keeps a typed `:` or `"` from turning into a request for the board's words. */

import { CompletionItem, CompletionTriggerKind, Range } from "vscode";
import type { Middleware } from "vscode-languageclient/node";

const UNTYPABLE = "\0";

/**
 * If the reply to such a character is empty, and the user has typed on into a word by the time it comes, VS Code asks
 * again exactly as it does for Ctrl+Space. It does not ask again once it has an item, so it is given one that matches
 * no text and is never shown.
 */
export const completionMiddleware: Middleware = {
  async provideCompletionItem(document, position, context, token, next) {
    const reply = await next(document, position, context, token);
    const items = Array.isArray(reply) ? reply : (reply?.items ?? []);
    const unasked = context.triggerKind === CompletionTriggerKind.TriggerCharacter;
    if (!unasked || items.length > 0 || position.character === 0) return reply;
    const unmatched = new CompletionItem(UNTYPABLE);
    unmatched.range = new Range(position.translate(0, -1), position);
    return [unmatched];
  },
};
