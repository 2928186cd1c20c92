/** What the client asks of the server. The types of the `boggle/*` requests are generated from the schemas. */

import type { AuditFlags, LocatedList, MoveReason, Requests } from "./generated/requests";

export type * from "./generated/requests";

/** A request's params, less the document, which the connection adds. */
export type Params<M extends keyof Requests> = Omit<Requests[M]["params"], "textDocument" | "text" | "puzzle">;

/** A request's result. The client never sends the audit form of `boggle/check`. */
export type Result<M extends keyof Requests> = Exclude<Requests[M]["result"], AuditFlags>;

type PanelMethod = "boggle/solve" | "boggle/witness" | "boggle/move" | "boggle/check" | "boggle/trace";

/** What the panel's page may ask. Each takes a document and the index of a puzzle, besides these params. */
export type PageMethods = { [M in PanelMethod]: { params: Omit<Params<M>, "index">; result: Result<M> } };

/** The requests on a document that can be cancelled. */
export type Methods = PageMethods & Record<"boggle/locate" | "textDocument/codeAction", unknown>;

export interface AddedWord {
  word: string;
  list: LocatedList;
  applied: boolean;
  /** The list had the word already. */
  listed: boolean;
  /** Why the tiles spell no word, in which case nothing was written. */
  reason: MoveReason;
}

/** Each takes a document's uri and the index of a puzzle, besides these params. */
export interface Commands {
  "boggle.addWord": { params: { tiles: number[] }; result: AddedWord };
  "boggle.setBonus": { params: { word: string; bonus: boolean }; result: { applied: boolean } };
  "boggle.fill": { params: object; result: { applied: boolean } };
  "boggle.refill": { params: object; result: { applied: boolean } };
  "boggle.roll": { params: object; result: { applied: boolean } };
}

/** A request that failed. `code` is the server's own, such as `search-exhausted`, where it gave one. */
export interface Failure {
  code?: string;
  message: string;
}

const REQUEST_CANCELLED = -32800;

export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, data } = error as { code?: unknown; data?: { code?: string } };
  return { code: code === REQUEST_CANCELLED ? "cancelled" : data?.code, message: error.message };
}
