/** The arrows of a path and the links of a tiling, in a space where each tile is a unit square. */

const SVG = "http://www.w3.org/2000/svg";

/** How far an arrow keeps from the middle of a die, so that the letter stays readable. */
const CLEARANCE = 0.3;
const HEAD = 0.17;
const SHAFT = 0.032;
const BARB = 0.115;

/** A step from the middle of one square to the middle of the next. */
interface Stride {
  column: number;
  row: number;
  across: number;
  down: number;
}

/** A long step can only be one over the edge of a board that wraps, so it goes the other way. */
function shortWay(step: number): number {
  return Math.abs(step) > 1 ? -Math.sign(step) : step;
}

/** A step over the edge is drawn twice: where it leaves, and where it comes back. */
function stridesAlong(path: number[], width: number): Stride[] {
  const places = path.map((tile) => ({ column: tile % width, row: Math.floor(tile / width) }));
  return places.flatMap((to, at) => {
    const from = places[at - 1];
    if (!from) return [];
    const [across, down] = [shortWay(to.column - from.column), shortWay(to.row - from.row)];
    const leaving = { ...from, across, down };
    const wraps = from.column + across !== to.column || from.row + down !== to.row;
    return wraps ? [leaving, { column: to.column - across, row: to.row - down, across, down }] : [leaving];
  });
}

function arrow({ column, row, across, down }: Stride): SVGElement {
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

export function arrowsAlong(path: number[], width: number): SVGElement[] {
  return stridesAlong(path, width).map(arrow);
}

/** A band that joins the dice of one word. */
export function linkAlong(path: number[], width: number, colour: string): SVGElement {
  const strokes = stridesAlong(path, width).map(
    ({ column, row, across, down }) => `M${column + 0.5} ${row + 0.5}l${across} ${down}`,
  );
  const shape = document.createElementNS(SVG, "path");
  shape.setAttribute("d", strokes.join(""));
  shape.style.setProperty("--colour", colour);
  return shape;
}

const CORNERS = [
  { name: "top-left", across: -1, down: -1 },
  { name: "top-right", across: 1, down: -1 },
  { name: "bottom-left", across: -1, down: 1 },
  { name: "bottom-right", across: 1, down: 1 },
] as const;

export type Corner = (typeof CORNERS)[number]["name"];

/** The corners of a die that no arrow of the path crosses, in reading order. There are always two or more. */
export function freeCorners(tile: number, path: number[], width: number): Corner[] {
  const at = path.indexOf(tile);
  const directions = (at < 0 ? [] : [path[at - 1], path[at + 1]])
    .filter((other) => other !== undefined)
    .map((other) => ({
      across: shortWay((other % width) - (tile % width)),
      down: shortWay(Math.floor(other / width) - Math.floor(tile / width)),
    }));
  return CORNERS.filter(
    (corner) => !directions.some(({ across, down }) => across === corner.across && down === corner.down),
  ).map(({ name }) => name);
}
