/** Asks the server all that the panel says about one word: its path, its verdict, and the sum or the fault behind it. */

import type { Puzzle } from "../panel/messages";
import type { Candidate, Problem } from "../protocol";
import type { Asker, Reply } from "./host";
import { lesserPathText, problemText, verdictText } from "./wording";

export interface Finding {
  path: number[];
  /** Missing where the word list cannot be read. */
  verdict: Candidate | undefined;
  said: string;
  /** How the points add up, or why the word fails. */
  detail: string;
  /** The path was the user's own, and another scores more. */
  hasBetterPath: boolean;
}

/** How a word is presented. */
export interface Judgement {
  said: string;
  detail: string;
  tone: "quiet" | "good" | "warning" | "error";
}

/** Puts the editor's problems with a word before its points. The problem that is the verdict's own reason is said once. */
export function withProblems(
  { said, detail }: Pick<Finding, "said" | "detail">,
  reason: string | null | undefined,
  problems: Problem[],
): Judgement {
  const others = problems.filter(({ code }) => code !== reason);
  const [gravest] = others;
  if (!gravest) return { said, detail, tone: reason === null ? "good" : "warning" };
  const tone = gravest.severity === "error" ? "error" : "warning";
  const messages = others.map(({ message }) => message);
  if (reason === null) return { said: problemText(gravest), detail: messages.join(" "), tone };
  return { said, detail: [...new Set([detail, ...messages])].join(" ").trim(), tone };
}

/** The other reasons have nothing to add to the verdict. */
const WORTH_EXPLAINING: Candidate["reason"][] = ["no-path", "too-short"];

/** `spelled` is the path that the user took, if any. Undefined where the question was cancelled or is outdated. */
export async function findWord(
  asker: Asker,
  puzzle: Puzzle,
  word: string,
  spelled: number[] | undefined,
): Promise<Reply<Finding> | undefined> {
  const witness = await asker.ask(puzzle, "boggle/witness", { word });
  if (!witness?.result) return witness;
  const { found, bestPath, witnessTileIndices } = witness.result;
  const path = spelled ?? bestPath ?? witnessTileIndices;

  // Asked apart, since a path can be shown even where the word list cannot be read.
  const check = await asker.ask(puzzle, "boggle/check", { words: [word] });
  if (!check || check.failure?.code === "outdated") return undefined;
  const verdict = check.result?.candidates[0];
  const finding = { path, verdict, said: "has no path", detail: "", hasBetterPath: false };
  if (!verdict) {
    if (found) finding.said = `has a path, but was not judged: ${check.failure?.message ?? ""}`;
    return { result: finding };
  }
  if (found) finding.said = verdictText(verdict);
  if (WORTH_EXPLAINING.includes(verdict.reason)) finding.detail = verdict.explanation ?? "";
  if (verdict.reason !== null || verdict.bonus || puzzle.values.length === 0) return { result: finding };

  const move = await asker.ask(puzzle, "boggle/move", { tiles: path, word });
  if (!move?.result) return move;
  finding.detail = move.result.sum ?? "";
  finding.hasBetterPath = spelled !== undefined && move.result.points < verdict.points;
  if (finding.hasBetterPath) finding.said = lesserPathText(move.result, verdict);
  return { result: finding };
}
