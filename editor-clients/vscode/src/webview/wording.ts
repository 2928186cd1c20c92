/** How numbers, verdicts and failures read in the panel. */

import type { AddedWord, Failure, Verdict } from "../protocol";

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

export function verdictText({ reason, points, player }: Omit<Verdict, "word">): string {
  const score = counted(points, "pt") + (player === null ? "" : ` for ${player}`);
  if (reason === null) return score;
  return reason === "shared" || reason === "duplicate" ? `${REASONS[reason]}: ${score}` : REASONS[reason];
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
