/** How numbers, verdicts and failures read in the panel. */

import type { AddedWord, Failure, Solution, Verdict } from "../protocol";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const REASONS: Record<NonNullable<Verdict["reason"]>, string> = {
  "invalid-word": "is not made of letters",
  "too-short": "is too short",
  "no-path": "has no path",
  "not-in-dictionary": "is not in the dictionary",
  duplicate: "is listed twice",
  shared: "is shared",
};

/** Whether it is a word of the board, even one that scores nothing where it is listed. */
export function isOnBoard({ reason }: Pick<Verdict, "reason">): boolean {
  return reason === null || reason === "shared" || reason === "duplicate";
}

function rulingText({ reason, points, player, bonus }: Omit<Verdict, "word">): string {
  const owner = player === null ? "" : ` for ${player}`;
  const score = counted(points, "pt") + owner;
  if (reason === null) return bonus ? `is a bonus word${owner}` : score;
  return isOnBoard({ reason }) ? `${REASONS[reason]}: ${score}` : REASONS[reason];
}

export function verdictText(verdict: Omit<Verdict, "word">): string {
  return rulingText(verdict) + (verdict.rude ? " · rude" : "");
}

export function totalsText({ wordCount, score, bonusCount }: Solution): string {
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

/** As it is printed on a die: Qu, not QU. */
export function faceText(tile: string): string {
  const [first = "", ...rest] = tile;
  return first + rest.join("").toLowerCase();
}
