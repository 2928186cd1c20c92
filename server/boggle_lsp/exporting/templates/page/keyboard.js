// Playing by keyboard: moving about the board, and typing words.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function listenToKeys(area, field, table) {
  area.addEventListener("keydown", (event) => {
    if (!isShortcut(event) && useKeyOnBoard(event, table)) event.preventDefault();
  });

  field.addEventListener("input", () => table.showTyped());
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) table.play();
  });

  // Wherever the focus is, a letter goes to the field, and a word can be played or cleared.
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (target.closest("dialog") || isShortcut(event) || event.defaultPrevented) return;
    const isTyping = /^(\p{L}|Dead|Backspace)$/u.test(key);
    if (isTyping && table.canPlay && !field.disabled) field.focus();
    // A menu would take the letter for the start of one of its choices.
    else if (isTyping && target.matches("select")) event.preventDefault();
    else if (table.canPlay && key === "Escape") table.trace([]);
    else if (table.canPlay && key === "Enter" && target === document.body) table.play();
  });
}

function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Returns whether the key has a use on the board. */
function useKeyOnBoard({ key, repeat, target }, table) {
  const { game, path, board } = table;
  const index = Number(target.dataset.index);
  const { row, column } = board.seenPlace(index);
  const moveTo = (place) => board.focus(board.tileSeenAt(place) ?? index);
  const picks = key === " " || key === "Enter";
  const endsLine = game.puzzle.isStraight && index !== path.at(-1);

  if (key in ARROWS) moveTo({ row: row + ARROWS[key][0], column: column + ARROWS[key][1] });
  else if (key === "Home") moveTo({ row, column: 0 });
  else if (key === "End") moveTo({ row, column: board.seen.width - 1 });
  else if (!table.canPlay || (picks && repeat)) return picks;
  else if (key === "Backspace") table.trace(path.slice(0, -1));
  else if (key === "Enter" && path.length > 0 && !endsLine) table.play();
  else if (picks) table.follow(afterPicking(game, path, index));
  else return false;
  return true;
}
