/** Asks what the editor has to say about a puzzle, and what it offers to do there. Both can be slow on a big board. */

import { CancellationTokenSource, type TextDocument } from "vscode";
import type { CodeAction } from "vscode-languageclient/node";
import { failureOf, type Fault, type LocateResult, type Methods } from "../protocol";
import type { Connection } from "../server/connection";
import type { Place } from "./cursor";
import { type Answers, type Offers, OFFERS } from "./messages";

/** A question of one kind cancels the last of that kind, whose answer is then undefined. */
export class Review {
  private readonly pending = new Map<string, CancellationTokenSource>();

  constructor(private readonly connection: Connection) {}

  /** A check that fails is itself a fault, since an empty list would say that the puzzle is fine. */
  async faults({ document, position: { line, character } }: Place, answers: Answers): Promise<Fault[] | undefined> {
    const params = { position: { line, character }, faults: answers === "hidden" ? "discreet" : "full" };
    try {
      return ((await this.ask("boggle/locate", document, params)) as LocateResult | undefined)?.faults;
    } catch (error) {
      const { code = "failed", message } = failureOf(error);
      return [{ problem: { code, severity: "error", message: `The puzzle was not checked. ${message}` }, words: [] }];
    }
  }

  /** The titles of the editor's own actions that write a board. */
  async offers({ document, position: { line, character } }: Place): Promise<Offers | undefined> {
    const range = { start: { line, character }, end: { line, character } };
    const context = { diagnostics: [], only: OFFERS.map((offer) => `source.${offer}`) };
    // Where this fails, so does the check, which says why.
    const reply = await this.ask("textDocument/codeAction", document, { range, context }).catch(() => []);
    const titleOf = (offer: string): string | undefined =>
      (reply as CodeAction[]).find(({ kind }) => kind === `source.${offer}`)?.title;
    return reply === undefined ? undefined : Object.fromEntries(OFFERS.map((offer) => [offer, titleOf(offer)]));
  }

  cancel(): void {
    for (const source of this.pending.values()) source.cancel();
  }

  private async ask(method: keyof Methods, document: TextDocument, params: object): Promise<unknown> {
    const source = new CancellationTokenSource();
    this.pending.get(method)?.cancel();
    this.pending.set(method, source);
    try {
      const result = await this.connection.ask(method, document, params, source.token);
      return source.token.isCancellationRequested ? undefined : result;
    } catch (error) {
      if (source.token.isCancellationRequested) return undefined;
      throw error;
    }
  }
}
