/** The arrows of a path, in a space where each tile is a unit square. */

const SVG = "http://www.w3.org/2000/svg";

/** How far an arrow keeps from the middle of a die, so that the letter stays readable. */
const CLEARANCE = 0.3;
const HEAD = 0.17;
const SHAFT = 0.032;
const BARB = 0.115;

function arrow(column: number, row: number, across: number, down: number): SVGElement {
  const length = Math.hypot(across, down);
  const tail = CLEARANCE * length;
  const tip = length - tail;
  const side = [
    [tail, SHAFT],
    [tip - HEAD, SHAFT],
    [tip - HEAD, BARB],
  ] as const;
  const outline = [...side, [tip, 0], ...side.map(([x, y]) => [x, -y]).reverse()];
  const shape = document.createElementNS(SVG, "polygon");
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  shape.setAttribute("points", outline.join(" "));
  shape.setAttribute("transform", `translate(${column + 0.5} ${row + 0.5}) rotate(${degrees})`);
  return shape;
}

/** A long step can only be one over the edge of a board that wraps, so it goes the other way. */
function shortWay(step: number): number {
  return Math.abs(step) > 1 ? -Math.sign(step) : step;
}

const CORNERS = [
  { name: "top-left", across: -1, down: -1 },
  { name: "top-right", across: 1, down: -1 },
  { name: "bottom-left", across: -1, down: 1 },
] as const;

export type Corner = (typeof CORNERS)[number]["name"];

/** A corner of the die at `path[at]` that no arrow crosses. A die has two arrows at most, so one of three is free. */
export function freeCorner(path: number[], at: number, width: number): Corner {
  const tile = path[at] ?? 0;
  const directions = [path[at - 1], path[at + 1]]
    .filter((other) => other !== undefined)
    .map((other) => ({
      across: shortWay((other % width) - (tile % width)),
      down: shortWay(Math.floor(other / width) - Math.floor(tile / width)),
    }));
  const free = CORNERS.find(
    (corner) => !directions.some(({ across, down }) => across === corner.across && down === corner.down),
  );
  return (free ?? CORNERS[0]).name;
}

export function arrowsAlong(path: number[], width: number): SVGElement[] {
  const places = path.map((tile) => ({ column: tile % width, row: Math.floor(tile / width) }));
  return places.flatMap((to, at) => {
    const from = places[at - 1];
    if (!from) return [];
    const [across, down] = [shortWay(to.column - from.column), shortWay(to.row - from.row)];
    const leaving = arrow(from.column, from.row, across, down);
    const wraps = from.column + across !== to.column || from.row + down !== to.row;
    return wraps ? [leaving, arrow(to.column - across, to.row - down, across, down)] : [leaving];
  });
}
