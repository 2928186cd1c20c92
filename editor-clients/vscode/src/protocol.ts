/** The parts of the server's requests that the client uses. The JSON Schemas are the full account. */

export interface Problem {
  code: string;
  severity?: "error" | "warning" | "information" | "hint";
  message: string;
}

export interface Located {
  index: number;
  puzzleCount: number;
  title: string | null;
  word: string | null;
  tile: number | null;
  board: string[][];
  adjacent: number[][];
  problems: Problem[];
}

export interface SolvedWord {
  word: string;
  points: number;
  common?: boolean;
}

export interface Solution {
  wordCount: number;
  score: number;
  words: SolvedWord[];
  tileUse: number[];
}

export interface Verdict {
  word: string;
  points: number;
  reason: "invalid-word" | "too-short" | "no-path" | "not-in-dictionary" | "duplicate" | "shared" | null;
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
  "boggle/witness": { params: { word: string }; result: { found: boolean; witnessTileIndices: number[] } };
  "boggle/check": { params: { words: string[] }; result: { candidates: Verdict[] } };
  "boggle/trace": { params: { word: string }; result: Trace };
}

/** Each takes a document's uri and the index of a puzzle, besides these params. */
export interface Commands {
  "boggle.addWord": { params: { tiles: number[] }; result: { word: string; listed: boolean; applied: boolean } };
  "boggle.fill": { params: object; result: { applied: boolean } };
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
