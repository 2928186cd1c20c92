/** What the extension and the panel's page say to each other. */

import type { Commands, Failure, Located, Methods } from "../protocol";

export interface Puzzle extends Pick<Located, "index" | "puzzleCount" | "board" | "adjacent" | "problems"> {
  /** Stays the same while one puzzle is edited. */
  identity: string;
  /** Changes with each edit. */
  revision: number;
  title: string;
  hideSpoilers: boolean;
}

export type Calls = Methods & Pick<Commands, "boggle.addWord">;

export interface Call {
  kind: "call";
  id: number;
  /** The puzzle as it was drawn. */
  revision: number;
  name: keyof Calls;
  params: object;
}

export type ToExtension = Call | { kind: "ready" | "fill" | "roll" } | { kind: "cancel"; id: number };

export type ToPage =
  | { kind: "puzzle"; puzzle: Puzzle }
  | { kind: "cursor"; word: string | null; tile: number | null; pointed: boolean }
  | { kind: "notice"; message: string }
  | { kind: "focus" }
  | { kind: "reply"; id: number; result?: unknown; failure?: Failure };
