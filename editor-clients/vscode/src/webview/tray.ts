/** The tray of dice. Only those in view are drawn, so a board of any size costs about the same. */

import type { TilingObject } from "../protocol";
import { arrowsAlong, freeCorners, linkAlong } from "./arrows";
import { BLOCK, type Die, drawDie } from "./die";
import { byId, create, part } from "./dom";
import { coloured, type ColouredWord } from "./tiling";

/** In pixels. A board that does not fit at the least pitch scrolls, and may then as well have larger dice. */
const PITCH = { least: 18, scrolling: 30, most: 80 };
const MANY_ROWS = 7;
const RIM = 0.22; // of the pitch, as in the style sheet
const SPARE = 2; // rows and columns drawn beyond the view

export interface Marks {
  path: number[];
  /** The path's word fails, or has an error or a warning. */
  faulty?: boolean;
  /** The tile that a step of a trace is about, and what happened there. */
  tried?: { tile: number; operation: string };
}

export class Tray {
  readonly element = part("tray");
  faces: string[] = [];
  width = 0;
  /** The tile that the keys act on. */
  focused = 0;

  private readonly viewport = part("viewport");
  private readonly dice = part("dice");
  private readonly arrows = byId("arrows", SVGSVGElement);
  private readonly links = byId("links", SVGSVGElement);
  private height = 0;
  private values: string[] = [];
  private multipliers: string[] = [];
  private tiledWords: ColouredWord[] = [];
  private readonly owners = new Map<number, Die["owner"]>();
  private pitch = PITCH.most;
  private marks: Marks = { path: [] };
  private use: { words: number[]; least: number; most: number } | undefined;
  private cursorTile: number | null = null;

  constructor() {
    this.viewport.addEventListener("scroll", () => this.draw());
    window.addEventListener("resize", () => this.fit());
  }

  setBoard(board: string[][]): void {
    this.faces = board.flat();
    this.height = board.length;
    this.width = board[0]?.length ?? 0;
    this.focused = Math.max(0, Math.min(this.focused, this.faces.length - 1));
    this.marks = { path: [] };
    this.arrows.replaceChildren();
    this.use = undefined;
    this.element.ariaRowCount = String(this.height);
    this.element.ariaColCount = String(this.width);
    for (const layer of [this.arrows, this.links]) layer.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
    this.viewport.classList.toggle("tall", this.height >= MANY_ROWS);
    this.fit();
  }

  setScores(values: string[], multipliers: string[]): void {
    this.values = values;
    this.multipliers = multipliers;
    this.element.classList.toggle("scored", values.length > 0);
    this.draw();
  }

  showTiling(tiling: TilingObject | undefined, faulty: ReadonlyMap<string, unknown>): void {
    this.tiledWords = coloured(tiling?.words ?? []);
    this.owners.clear();
    for (const word of this.tiledWords)
      for (const tile of word.path) this.owners.set(tile, { ...word, faulty: faulty.has(word.word) });
    // After a search that was cut short, nothing says that these tiles have no word.
    for (const tile of tiling?.holds === false ? tiling.leftOver : []) this.owners.set(tile, "left-over");
    this.drawLinks();
    this.element.classList.toggle("linked", tiling !== undefined);
    this.draw();
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.element.classList.toggle("faulty", marks.faulty === true);
    this.arrows.replaceChildren(...arrowsAlong(marks.path, this.width));
    this.drawLinks();
    this.draw();
  }

  shade(words: number[] | undefined): void {
    const counts = words?.filter((_, tile) => this.faces[tile] !== BLOCK).sort((a, b) => a - b) ?? [];
    this.use = words && { words, least: counts[0] ?? 0, most: counts.at(-1) ?? 0 };
    this.draw();
  }

  /** An edit that leaves the cursor on its tile does not scroll, as the next word may be under way. */
  showCursor(tile: number | null, pointed: boolean): void {
    if (tile !== null && (pointed || tile !== this.cursorTile)) this.scrollTo(tile);
    this.cursorTile = tile;
    this.draw();
  }

  focusTile(tile: number): void {
    this.focused = tile;
    this.scrollTo(tile);
    this.draw();
  }

  /** Centres a tile that is out of view. */
  scrollTo(tile: number): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const centred = (place: number, scroll: number, room: number): number => {
      const start = (place + RIM) * this.pitch;
      return start >= scroll && start + this.pitch <= scroll + room ? scroll : start + (this.pitch - room) / 2;
    };
    this.viewport.scrollTo(
      centred(tile % this.width, scrollLeft, clientWidth),
      centred(Math.floor(tile / this.width), scrollTop, clientHeight),
    );
  }

  /** The tile whose middle is within `reach` of the pointer, in tiles. */
  tileAt(pointer: MouseEvent, reach: number): number | undefined {
    const { x, y } = this.placeOf(pointer);
    if (!this.contains(x, y)) return undefined;
    return Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach ? Math.floor(y) * this.width + Math.floor(x) : undefined;
  }

  /** The tiles from `start` along the row, column or diagonal that is nearest the pointer, as far as that reaches. */
  lineToward(start: number, pointer: MouseEvent, reach: number): number[] {
    const { x, y } = this.placeOf(pointer);
    const [column, row] = [start % this.width, Math.floor(start / this.width)];
    const [right, below] = [x - column - 0.5, y - row - 0.5];
    const eighth = Math.PI / 4;
    const angle = Math.round(Math.atan2(below, right) / eighth) * eighth;
    const [across, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    const steps = (right * across + below * down) / (across ** 2 + down ** 2) + reach;
    const line = [];
    for (let step = 0; step <= steps && this.contains(column + step * across, row + step * down); step++)
      line.push(start + step * (down * this.width + across));
    return line;
  }

  /** In tiles, from the top left corner. */
  private placeOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top } = this.dice.getBoundingClientRect();
    return { x: (clientX - left) / this.pitch, y: (clientY - top) / this.pitch };
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private fit(): void {
    const tallest = parseFloat(getComputedStyle(this.viewport).maxHeight);
    const room = Math.min(this.viewport.offsetWidth / (this.width + 2 * RIM), tallest / (this.height + 2 * RIM));
    this.pitch = room < PITCH.least ? PITCH.scrolling : Math.min(PITCH.most, Math.floor(room));
    this.element.style.setProperty("--pitch", `${this.pitch}px`);
    this.element.style.setProperty("--columns", String(this.width));
    this.element.style.setProperty("--rows", String(this.height));
    this.element.classList.toggle("small", this.pitch < 44);
    this.draw();
  }

  private inView(scroll: number, room: number, count: number): number[] {
    const first = Math.max(0, Math.floor(scroll / this.pitch) - SPARE);
    const end = Math.min(count, Math.ceil((scroll + room) / this.pitch) + SPARE);
    return Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at);
  }

  /** The word that is marked has arrows instead. */
  private drawLinks(): void {
    const words = this.tiledWords.filter(({ path }) => String(path) !== String(this.marks.path));
    this.links.replaceChildren(...words.map(({ path, colour }) => linkAlong(path, this.width, colour)));
  }

  private draw(): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const columns = this.inView(scrollLeft, clientWidth, this.width);
    const rows = this.inView(scrollTop, clientHeight, this.height).map((row) => {
      const line = Object.assign(create("div", "row"), { role: "row", ariaRowIndex: String(row + 1) });
      line.style.translate = `${(columns[0] ?? 0) * this.pitch}px ${row * this.pitch}px`;
      line.append(...columns.map((column) => this.die(row * this.width + column)));
      return line;
    });
    this.dice.replaceChildren(...rows);
    this.element.setAttribute("aria-activedescendant", `tile-${this.focused}`);
  }

  private die(tile: number): HTMLElement {
    const { marks, use } = this;
    const words = use?.words[tile] ?? 0;
    const at = marks.path.indexOf(tile);
    const die = drawDie({
      tile,
      face: this.faces[tile] ?? BLOCK,
      value: this.values[tile],
      multiplier: this.multipliers[tile],
      step: at < 0 ? undefined : at + 1,
      corners: freeCorners(tile, marks.path, this.width),
      owner: this.owners.get(tile),
      use: use && { words, share: (words - use.least) / Math.max(1, use.most - use.least) },
      states: [
        ...(marks.tried?.tile === tile ? ["tried", marks.tried.operation] : []),
        ...(this.focused === tile ? ["focused"] : []),
        ...(this.cursorTile === tile ? ["under-cursor"] : []),
      ],
    });
    die.ariaColIndex = String((tile % this.width) + 1);
    return die;
  }
}
