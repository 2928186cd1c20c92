// Tracing with a finger, a pen or a mouse. Places are in rows and columns, with fractions.

/** A drag enters a tile this near to its centre, so a diagonal passes its neighbours' corners. */
const REACH = 0.4;
/** A quick drag reports few places, so the way between two is looked at in steps this long. */
const STRIDE = 0.1;

function listenToPointer(area, table) {
  /** The press that is going on: its pointer, its first tile, and what a tap there would do. */
  let press = null;
  const isPressing = (event) => press?.pointerId === event.pointerId && press.game === table.game;

  area.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !table.canPlay) return;
    const { game, path } = table;
    const place = table.board.placeUnder(event);
    const start = tileAt(game.puzzle, rounded(place));
    if (start === null || isBlock(game.puzzle, start)) return;
    area.setPointerCapture(event.pointerId);
    const tap = afterPicking(game, path, start);
    // A drag starts a new word, unless it starts where the tapped letters end.
    const stem = start === path.at(-1) && !game.puzzle.isStraight ? path : [start];
    press = { pointerId: event.pointerId, game, place, tap, dragged: stem, hasDragged: false };
    table.trace(game.puzzle.isStraight || tap.path.length === 0 ? stem : tap.path);
  });

  area.addEventListener("pointermove", (event) => {
    if (!isPressing(event) || !table.canPlay) return;
    const { puzzle } = table.game;
    const place = table.board.placeUnder(event);
    const path = puzzle.isStraight
      ? snappedLine(puzzle, press.dragged[0], place)
      : draggedOn(puzzle, press.dragged, press.place, place);
    press.place = place;
    if (String(path) === String(press.dragged)) return;
    press.dragged = path;
    press.hasDragged = true;
    table.trace(path);
  });

  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping that.
  const keepFromBrowser = (event) => {
    if (press && event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  area.addEventListener("touchmove", keepFromBrowser, { passive: false });

  area.addEventListener("pointerup", (event) => {
    if (!isPressing(event) || !table.canPlay) return;
    const { tap, dragged, hasDragged } = press;
    press = null;
    if (!hasDragged) table.follow(tap);
    else table.follow(dragged.length > 1 ? { path: dragged, isFinished: true } : { path: [] });
  });

  area.addEventListener("pointercancel", (event) => {
    if (!isPressing(event)) return;
    press = null;
    table.trace([]);
  });
}

function rounded({ row, column }) {
  return { row: Math.round(row), column: Math.round(column) };
}

function distance(one, other) {
  return Math.hypot(one.row - other.row, one.column - other.column);
}

/** Returns a bending path after a drag between two places. Going back takes a tile off. */
function draggedOn(puzzle, path, from, to) {
  const strides = Math.ceil(distance(from, to) / STRIDE);
  for (let stride = 1; stride <= strides; stride++) {
    const between = (key) => from[key] + ((to[key] - from[key]) * stride) / strides;
    const place = { row: between("row"), column: between("column") };
    if (distance(place, rounded(place)) > REACH) continue;
    const index = tileAt(puzzle, rounded(place));
    if (index === path.at(-2)) path = path.slice(0, -1);
    else if (nextTiles(puzzle, path).includes(index)) path = [...path, index];
  }
  return path;
}

/** Returns the straight path from a tile whose direction and end are nearest to a place. */
function snappedLine(puzzle, start, place) {
  const origin = placeOf(puzzle, start);
  const along = ({ down, across }) => {
    const product = down * (place.row - origin.row) + across * (place.column - origin.column);
    return product / Math.hypot(down, across);
  };
  const [direction] = [...puzzle.directions].sort((one, other) => along(other) - along(one));
  if (!direction || distance(origin, place) < 1 - REACH) return [start];
  const steps = Math.round(along(direction) / Math.hypot(direction.down, direction.across));
  return straightPath(start, direction).slice(0, Math.max(steps, 0) + 1);
}
