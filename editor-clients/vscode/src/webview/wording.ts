/** How numbers, verdicts and failures read in the panel. */

import type { Failure, Verdict } from "../protocol";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const REASONS: Record<NonNullable<Verdict["reason"]>, string> = {
  "invalid-word": "is not made of letters",
  "too-short": "is too short",
  "no-path": "has no path",
  "not-in-dictionary": "is not in the dictionary",
  duplicate: "is listed twice",
  shared: "was found by two players",
};

export function verdictText({ reason, points }: Omit<Verdict, "word">): string {
  return reason === null ? counted(points, "pt") : REASONS[reason];
}

export function failureText({ code, message }: Failure): string {
  return code === "search-exhausted" ? `Search limit reached. ${message}` : message;
}

/** As it is printed on a die: Qu, not QU. */
export function faceText(tile: string): string {
  const [first = "", ...rest] = tile;
  return first + rest.join("").toLowerCase();
}
