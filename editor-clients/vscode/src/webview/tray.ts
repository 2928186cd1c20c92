/** The tray of dice. Only those in view are drawn, so a board of any size costs about the same. */

import { arrowsAlong, freeCorner } from "./arrows";
import { BLOCK, drawDie } from "./die";
import { byId, create, part } from "./dom";

const PITCH = { least: 30, most: 80 };
const RIM = 0.22; // of the pitch, as in the style sheet
const SPARE = 2; // rows and columns drawn beyond the view

export interface Marks {
  path: number[];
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
  private height = 0;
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
    this.arrows.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
    this.fit();
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.arrows.replaceChildren(...arrowsAlong(marks.path, this.width));
    this.draw();
  }

  shade(words: number[] | undefined): void {
    const counts = words?.filter((_, tile) => this.faces[tile] !== BLOCK).sort((a, b) => a - b) ?? [];
    this.use = words && { words, least: counts[0] ?? 0, most: counts.at(-1) ?? 0 };
    this.draw();
  }

  showCursor(tile: number | null): void {
    this.cursorTile = tile;
    if (tile !== null) this.scrollTo(tile);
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
  tileAt({ clientX, clientY }: MouseEvent, reach: number): number | undefined {
    const { left, top } = this.dice.getBoundingClientRect();
    const [x, y] = [(clientX - left) / this.pitch, (clientY - top) / this.pitch];
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return undefined;
    return Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach ? Math.floor(y) * this.width + Math.floor(x) : undefined;
  }

  private fit(): void {
    const tallest = parseFloat(getComputedStyle(this.viewport).maxHeight);
    const room = Math.min(this.viewport.offsetWidth / (this.width + 2 * RIM), tallest / (this.height + 2 * RIM));
    this.pitch = Math.max(PITCH.least, Math.min(PITCH.most, Math.floor(room)));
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
      step: at < 0 ? undefined : { order: at + 1, corner: freeCorner(marks.path, at, this.width) },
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
