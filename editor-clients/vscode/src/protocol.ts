/** The parts of the server's requests that the client uses. The JSON Schemas are the full account. */

export interface Problem {
  code: string;
  severity?: "error" | "warning" | "information" | "hint";
  message: string;
  range?: { start: { line: number } };
}

/** One of a puzzle's lists of words. `label` is its header, such as `player Ann`. */
export interface ListName {
  kind: "words" | "player" | "allow" | "avoid" | "bonus";
  player: string | null;
  label: string;
}

export interface TiledWord {
  word: string;
  path: number[];
  spangram: boolean;
}

/** How the listed words fill the board, or the best attempt where they do not. */
export interface Tiling {
  /** Null where the search ran out of budget. */
  holds: boolean | null;
  words: TiledWord[];
  leftOver: number[];
}

/** The optional fields are those that an older server lacks. */
export interface Located {
  index: number;
  puzzleCount: number;
  title: string | null;
  word: string | null;
  tile: number | null;
  /** The list that the position is in, or `words` where it is in none. */
  list: ListName;
  board: string[][];
  adjacent: number[][];
  /** What each tile is worth, such as `4` or `2/1`. Empty unless points follow the path. */
  values?: string[];
  /** Each tile's multiplier, such as `DL`, or an empty string. */
  multipliers?: string[];
  straight?: boolean;
  tiling?: Tiling | null;
  problems: Problem[];
}

/** Each is present only where it is true. */
export interface WordFlags {
  /** The word is accepted, but is not required and scores nothing. */
  bonus?: boolean;
  rude?: boolean;
}

export interface SolvedWord extends WordFlags {
  word: string;
  points: number;
  common?: boolean;
}

/** Only `bonusCount` and `words` take in the bonus words. */
export interface Solution {
  wordCount: number;
  bonusCount: number;
  score: number;
  words: SolvedWord[];
  tileUse: number[];
}

export interface Verdict extends WordFlags {
  word: string;
  points: number;
  reason: "invalid-word" | "too-short" | "no-path" | "not-in-dictionary" | "duplicate" | "shared" | null;
  player: string | null;
  definition?: string;
  explanation?: string;
  spangram?: boolean;
}

export interface Witness {
  found: boolean;
  witnessTileIndices: number[];
  /** The path that scores most, or the word's path in the tiling. */
  bestPath?: number[];
}

/** The judgement of one path. */
export interface Move extends WordFlags {
  /** Empty where the tiles spell nothing. */
  word: string;
  points: number;
  reason: "no-such-tile" | "tile-reused" | "not-adjacent" | "wrong-word" | "too-short" | "not-in-dictionary" | null;
  explanation: string | null;
  /** The tiles that may follow the path. */
  next: number[];
  /** How the points add up, where they follow the path. */
  sum: string | null;
}

export interface AddedWord {
  word: string;
  list: ListName;
  applied: boolean;
  /** The list had the word already. */
  listed: boolean;
  /** Why the tiles spell no word, in which case nothing was written. */
  reason: Move["reason"];
}

export interface Step {
  operation: "match" | "mismatch" | "reused" | "backtrack" | "found";
  tile: number;
  visited: number[];
  message: string;
}

export interface Trace {
  found: boolean;
  steps: Step[];
  truncated: boolean;
}

/** Each takes a document and the index of a puzzle, besides these params. */
export interface Methods {
  "boggle/solve": { params: { paths: false; tileUse: true }; result: Solution };
  "boggle/witness": { params: { word: string }; result: Witness };
  "boggle/move": { params: { tiles: number[]; word?: string }; result: Move };
  "boggle/check": { params: { words: string[]; definitions?: true }; result: { candidates: Verdict[] } };
  "boggle/trace": { params: { word: string }; result: Trace };
}

export interface ExportParams {
  format: "sheet" | "page" | "svg";
  /** Without it, the whole pack is exported. */
  index?: number;
  answers?: boolean;
  word?: string;
}

export interface Exported {
  content: string;
  problems: Problem[];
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
