/** How numbers, verdicts and failures read in the panel. */

import type { Puzzle } from "../panel/messages";
import type { AddedWord, Candidate, Failure, MoveResult, Problem, SolveResult, TilingObject } from "../protocol";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A word as the file spells it, where that has spaces, signs or accents. */
export function wordText(puzzle: Puzzle | undefined, word: string): string {
  return (puzzle && Object.hasOwn(puzzle.spellings, word) ? puzzle.spellings[word] : undefined) ?? word;
}

type Ruling = Pick<Candidate, "reason" | "points" | "player" | "bonus" | "rude" | "spangram">;

const REASONS: Record<NonNullable<Candidate["reason"]>, string> = {
  "invalid-word": "is not made of letters",
  "too-short": "is too short",
  "no-path": "has no path",
  "not-in-dictionary": "is not in the dictionary",
  duplicate: "is listed twice",
  shared: "is shared",
};

/** Whether it is a word of the board, even one that scores nothing where it is listed. */
export function isOnBoard({ reason }: Pick<Candidate, "reason">): boolean {
  return reason === null || reason === "shared" || reason === "duplicate";
}

/** Whether the tiles are no path or spell nothing, whatever the dictionary holds. */
export function isFaultOfPath({ reason }: MoveResult): boolean {
  return reason !== null && reason !== "too-short" && reason !== "not-in-dictionary";
}

function rulingText({ reason, points, player, bonus }: Ruling): string {
  const owner = player === null ? "" : ` for ${player}`;
  const score = counted(points, "pt") + owner;
  if (reason === null) return bonus ? `is a bonus word${owner}` : score;
  return isOnBoard({ reason }) ? `${REASONS[reason]}: ${score}` : REASONS[reason];
}

export function verdictText(verdict: Ruling): string {
  return rulingText(verdict) + (verdict.spangram ? " · spangram" : "") + (verdict.rude ? " · rude" : "");
}

/** In the place of the points of a word that has a problem. */
export function problemText({ severity }: Problem): string {
  return severity === "error" ? "has an error" : "has a warning";
}

/** For a path that spells a word. */
export function moveText({ points, bonus, rude }: MoveResult): string {
  return verdictText({ reason: null, player: null, points, bonus, rude });
}

/** For a path that scores less than its word can. */
export function lesserPathText({ points }: MoveResult, best: Candidate): string {
  return `${counted(points, "pt")} this way · at best ${verdictText(best)}`;
}

export function tilingText({ holds, leftOver }: TilingObject): string {
  if (holds === null) return "Search limit reached. It is not known whether the words fill the board.";
  if (holds) return "The words fill the board.";
  const rest = leftOver.length > 0 ? `: ${counted(leftOver.length, "tile")} left over` : "";
  return `The words do not fill the board exactly${rest}.`;
}

export function totalsText({ wordCount, score, bonusCount }: SolveResult): string {
  const bonus = bonusCount > 0 ? ` + ${bonusCount.toLocaleString("en")} bonus` : "";
  return `${counted(wordCount, "word")}${bonus} · ${counted(score, "pt")}`;
}

/** What became of a word that was spelled on the tray. */
export function additionText({ list, applied, listed, reason }: AddedWord): string {
  if (applied) return `added to ${list.label}`;
  if (listed) return `already listed under ${list.label}`;
  return reason === null ? "the file could not be edited" : "not added";
}

export function failureText({ code, message }: Failure): string {
  return code === "search-exhausted" ? `Search limit reached. ${message}` : message;
}

/** As it is read aloud: a special tile's signs are put in words. */
export function faceName(tile: string): string {
  return tile
    .replace("/", " or ")
    .replace(/^-(.*)/, "$1 at the end")
    .replace(/-$/, " at the start");
}

export function multiplierName(multiplier: string): string {
  const times = multiplier.slice(0, -1);
  return `${{ D: "double", T: "triple" }[times] ?? `${times} times`} ${multiplier.endsWith("W") ? "word" : "letter"}`;
}

/**
 * As it is printed on a die: Qu, not QU. A special tile keeps its capitals, as in A/E. So does one with an I or a letter
 * beyond A to Z after its first, whose small form depends on the language.
 */
export function faceText(tile: string): string {
  if (!/^\p{L}[A-HJ-Z]+$/u.test(tile)) return tile;
  const [first = "", ...rest] = tile;
  return first + rest.join("").toLowerCase();
}
