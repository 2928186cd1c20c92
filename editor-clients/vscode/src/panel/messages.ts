/** What the extension and the panel's page say to each other. */

import type { AddedWord, Commands, Failure, Fault, LocateResult, PageMethods, Position } from "../protocol";

/** Whether the panel shows the board's words, totals and shading: at once, after Show words, or never. */
export type Answers = "shown" | "on-request" | "hidden";

/** The buttons that write a board, named as the kinds of the server's code actions are after `source.`. */
export const OFFERS = ["fill", "refill", "roll"] as const;

/** The title of each that the server offers. */
export type Offers = Partial<Record<(typeof OFFERS)[number], string>>;

/** Its `faults` are missing while the server is still checking it. */
export interface Puzzle extends Omit<
  LocateResult,
  "title" | "word" | "tile" | "list" | "tileRanges" | "problems" | "played"
> {
  /** Stays the same while one puzzle is edited. */
  identity: string;
  /** Changes whenever the answers may have: with an edit, a setting or a word list. */
  revision: number;
  /** The document's version. */
  version: number;
  title: string;
  spellings: Record<string, string>;
  answers: Answers;
}

export interface CursorPlace extends Pick<LocateResult, "word" | "tile" | "list"> {
  position: Position;
}

export interface Calls extends PageMethods {
  /** `version` is the document's, once the word is in it. */
  "boggle.addWord": { params: Commands["boggle.addWord"]["params"]; result: AddedWord & { version: number } };
  "boggle.setBonus": Commands["boggle.setBonus"];
}

export interface Call {
  kind: "call";
  id: number;
  /** The puzzle as it was drawn. */
  revision: number;
  name: keyof Calls;
  params: object;
}

export type ToExtension =
  | Call
  | { kind: "ready" | "focused" | keyof Offers | "export" }
  | { kind: "go"; revision: number; position: Position }
  | { kind: "cancel"; id: number }
  | { kind: "field"; editing: boolean };

export type ToPage =
  | { kind: "puzzle"; puzzle: Puzzle }
  | { kind: "faults"; faults: Fault[] }
  | { kind: "offers"; offers: Offers }
  | { kind: "cursor"; place: CursorPlace; pointed: boolean }
  | { kind: "notice"; message: string }
  | { kind: "focus" }
  | { kind: "reply"; id: number; result?: unknown; failure?: Failure };
