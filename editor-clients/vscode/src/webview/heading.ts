/** What stands above the tray: the title, the size, the number of problems, and the buttons. */

import { type Offers, OFFERS, type Puzzle } from "../panel/messages";
import { WILDCARD } from "./die";
import { part } from "./dom";
import { counted } from "./wording";

export function showHeading({ title, board, index, puzzleCount, faults }: Puzzle): void {
  const facts = [
    ...(board[0] ? [`${board.length}×${board[0].length}`] : []),
    ...(puzzleCount > 1 ? [`puzzle ${index + 1} of ${puzzleCount}`] : []),
  ];
  Object.assign(part("title"), { textContent: title, title });
  part("facts").textContent = facts.join(" · ");
  const status = faults ? (faults.length > 0 ? counted(faults.length, "problem") : "") : "Checking…";
  Object.assign(part("status"), { textContent: status, className: faults?.[0]?.problem.severity ?? "quiet" });
  part("export").hidden = board.length === 0 || board.some((row) => row.includes(WILDCARD));
}

export function showOffers(offers: Offers): void {
  for (const offer of OFFERS) Object.assign(part(offer), { textContent: offers[offer] ?? "", hidden: !offers[offer] });
}
