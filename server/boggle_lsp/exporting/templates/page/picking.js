// Builds a path tile by tile, for a tap, a click or the space bar.

/** Returns the path after a tile is picked, and whether the player means to play it now. */
function afterPicking(game, path, index) {
  const { puzzle } = game;
  if (isBlock(puzzle, index)) return { path };
  if (index === path.at(-1)) {
    const isTakenBack = path.length === 1 && game.readingsOf(path).length === 0;
    return isTakenBack ? { path: [] } : { path, isFinished: true };
  }
  if (path.includes(index)) return { path: path.slice(0, path.indexOf(index) + 1) };
  if (puzzle.isStraight && path.length > 0) return afterPickingInLine(game, path, index);
  return { path: nextTiles(puzzle, path).includes(index) ? [...path, index] : [index] };
}

/** A straight word is picked by its two ends, or else letter by letter. */
function afterPickingInLine(game, path, index) {
  const lines = straightPathsBetween(game.puzzle, path[0], index);
  const onwards = lines.filter((line) => path.every((tile, at) => line[at] === tile));
  const word = onwards.find((line) => game.spellsNewWord(line));
  if (word) return { path: word, isFinished: true };
  if (onwards.length === 0) return { path: [index] };
  return { path: onwards[0], isFinished: onwards[0].length > path.length + 1 };
}
