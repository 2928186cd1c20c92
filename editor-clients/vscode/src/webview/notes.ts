/** The lines under a word's verdict: its clue, how its points add up or why it fails, and what it means. */

import { part } from "./dom";

const NOTES = ["clue", "detail", "definition"] as const;

export function writeNote(id: (typeof NOTES)[number], text: string): void {
  if (text === part(id).textContent) return;
  part(id).textContent = text;
  // Their room is kept from then on, or the list below would jump under the pointer from one word to the next.
  Object.assign(part("notes"), { hidden: false, scrollTop: 0 });
}

/** Gives their room back, since the next puzzle may have no use for it. */
export function closeNotes(): void {
  for (const id of NOTES) part(id).textContent = "";
  part("notes").hidden = true;
}
