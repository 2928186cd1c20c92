// Paths, which are lists of tile indices. The engine's tables say which tile may follow which.

/** A typed word is looked for only to light up its tiles, so the search may give up. */
const SEARCH_STEPS = 50000;

function tilesAlong(puzzle, path) {
  return path.map((index) => puzzle.tiles[index]);
}

function isBlock(puzzle, index) {
  return puzzle.tiles[index].spellings.length === 0;
}

function placeOf(puzzle, index) {
  return { row: Math.floor(index / puzzle.width), column: index % puzzle.width };
}

/** Returns the tile at a place, which may lie past an edge that wraps, or else null. */
function tileAt(puzzle, { row, column }) {
  const { width, height } = puzzle;
  const isOnBoard = row >= 0 && row < height && column >= 0 && column < width;
  if (!isOnBoard && !puzzle.wraps) return null;
  const wrapped = (line, side) => ((line % side) + side) % side;
  return wrapped(row, height) * width + wrapped(column, width);
}

/** Returns the tiles with which a word may go on after a path. */
function nextTiles(puzzle, path) {
  if (path.length === 0) return [...puzzle.tiles.keys()];
  const mayTurn = !puzzle.isStraight || path.length === 1;
  return puzzle.directions
    .filter(({ holdsWords, next }) => holdsWords && (mayTurn || next[path[0]] === path[1]))
    .map(({ next }) => next[path.at(-1)])
    .filter((index) => index !== null && !path.includes(index));
}

/** Whether a word may run along these tiles. */
function isPath(puzzle, path) {
  return path.every((index, at) => nextTiles(puzzle, path.slice(0, at)).includes(index));
}

/** Returns the longest straight path from a tile in one of `puzzle.directions`. */
function straightPath(start, { next }) {
  const path = [start];
  for (let index = next[start]; index !== null && index !== start; index = next[index]) {
    path.push(index);
  }
  return path;
}

/** Returns a path that spells some text: an empty one if there is none, and null if unknown. */
function pathSpelling(puzzle, text) {
  const letters = lettersOf(text);
  let stepsLeft = SEARCH_STEPS + puzzle.tiles.length;

  function extend(path, place) {
    if (place === letters.length) return path;
    for (const index of nextTiles(puzzle, path)) {
      if (--stepsLeft < 0) return null;
      const spelling = spellingAt(puzzle.tiles[index], letters, place);
      const whole = spelling && extend([...path, index], place + spelling.letters.length);
      if (whole) return whole;
    }
    return null;
  }

  return extend([], 0) ?? (stepsLeft < 0 ? null : []);
}

/** Returns the path after a tap, a click or the space bar, and whether to play it now. */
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
  // Wrapping can give several lines to the tile, and the shortest comes first.
  const onwards = game.puzzle.directions
    .map((direction) => straightPath(path[0], direction))
    .map((line) => line.slice(0, line.indexOf(index) + 1))
    .filter((line) => path.every((tile, at) => line[at] === tile))
    .sort((one, other) => one.length - other.length);
  const word = onwards.find((line) => game.spellsNewWord(line));
  if (word) return { path: word, isFinished: true };
  if (onwards.length === 0) return { path: [index] };
  return { path: onwards[0], isFinished: onwards[0].length > path.length + 1 };
}
