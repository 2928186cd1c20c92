/**
 * The board that most tests use, and the numbers of its tiles:
 *
 *     C  A  T  S      0  1  2  3
 *     D  O  G  E      4  5  6  7
 *     Qu I  N  L      8  9 10 11
 *     A  T  E  R     12 13 14 15
 */

import { execFileSync } from "node:child_process";
import { SERVER } from "./codeServer.ts";

export const ROWS = ["C  A  T  S", "D  O  G  E", "Qu I  N  L", "A  T  E  R"];

export const FACES = "C A T S D O G E Qu I N L A T E R";

export function puzzle(...words: string[]): string {
  return [...ROWS, "", "words:", ...words, ""].join("\n");
}

interface Solution {
  wordCount: number;
  score: number;
  words: { word: string }[];
  tileUse: number[];
}

/** The server's answer, got without the editor, to hold the panel against. */
export function solved(text: string): Solution {
  const input = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "boggle/solve", params: { text, tileUse: true } });
  const reply = execFileSync(SERVER, ["rpc"], { input: `${input}\n`, encoding: "utf8", maxBuffer: Infinity });
  return (JSON.parse(reply) as { result: Solution }).result;
}

export function totals(text: string): string {
  const { wordCount, score } = solved(text);
  return `${wordCount.toLocaleString("en")} words · ${score.toLocaleString("en")} pts`;
}
