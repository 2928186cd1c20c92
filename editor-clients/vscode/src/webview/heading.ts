/** What stands above the tray: the title, the size, and the server's remarks on how the puzzle was read. */

import type { Puzzle } from "../panel/messages";
import { WILDCARD } from "./die";
import { create, part } from "./dom";

const MOST_PROBLEMS = 3;

export function showHeading({ title, board, index, puzzleCount, played, problems }: Puzzle): void {
  const facts = [
    ...(board[0] ? [`${board.length}×${board[0].length}`] : []),
    ...(puzzleCount > 1 ? [`puzzle ${index + 1} of ${puzzleCount}`] : []),
  ];
  Object.assign(part("title"), { textContent: title, title });
  part("facts").textContent = facts.join(" · ");
  const hasOpenTiles = board.some((row) => row.includes(WILDCARD));
  const lacksBoard = problems.some(({ code }) => code === "missing-board");
  part("fill").textContent = lacksBoard ? "Make a board for the words" : "Fill the ? tiles";
  part("fill").classList.toggle("primary", lacksBoard);
  part("fill").hidden = !hasOpenTiles && !lacksBoard;
  part("refill").hidden = part("export").hidden = hasOpenTiles || board.length === 0;
  // Other tiles would take the players' points. The buttons keep their room, or the first word would move the tray.
  for (const id of ["fill", "refill", "roll"]) part(id).style.visibility = played ? "hidden" : "";

  const serious = ["error", "warning"].flatMap((level) => problems.filter(({ severity }) => severity === level));
  const items = serious.slice(0, MOST_PROBLEMS).map(({ severity, message }) => create("li", severity, message));
  if (serious.length > MOST_PROBLEMS) items.push(create("li", "quiet", `and ${serious.length - MOST_PROBLEMS} more`));
  part("problems").replaceChildren(...items);
}
