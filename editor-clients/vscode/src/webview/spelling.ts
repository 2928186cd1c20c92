/** Spelling a word on the tray, by dragging or by keys. Which tiles touch is the server's to say. */

import { BLOCK } from "./die";
import { onKey } from "./dom";
import type { Tray } from "./tray";

/** A drag must come near the middle of a die, or a diagonal would catch the corners of two others. */
const DRAG_REACH = 0.4;

const MOVES: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

interface Listener {
  /** The path is empty once it is given up. */
  changed(path: number[]): void;
  finished(path: number[]): void;
}

export class Spelling {
  private adjacent: number[][] = [];
  private path: number[] = [];
  private dragging = false;

  constructor(
    private readonly tray: Tray,
    private readonly listener: Listener,
  ) {
    const { element } = tray;
    element.addEventListener("pointerdown", (event) => this.press(event));
    element.addEventListener("pointermove", (event) => this.drag(event));
    element.addEventListener("pointerup", () => this.release());
    element.addEventListener("pointercancel", () => this.giveUp());
    element.addEventListener("blur", () => this.giveUp());
    onKey(element, (key) => this.key(key));
  }

  get active(): boolean {
    return this.path.length > 0;
  }

  reset(adjacent: number[][]): void {
    this.adjacent = adjacent;
    this.path = [];
    this.dragging = false;
  }

  private press(event: PointerEvent): void {
    const tile = this.tray.tileAt(event, 1);
    if (event.button !== 0 || tile === undefined) return;
    this.tray.element.setPointerCapture(event.pointerId);
    this.tray.element.focus({ preventScroll: true });
    this.tray.focused = tile;
    this.dragging = true;
    this.path = [];
    this.take(tile);
  }

  private drag(event: PointerEvent): void {
    if (!this.dragging) return;
    // Moves are merged while the page is busy, and a fast drag would skip tiles.
    for (const move of [...event.getCoalescedEvents(), event]) {
      const tile = this.tray.tileAt(move, DRAG_REACH);
      if (tile === undefined) continue;
      if (tile === this.path.at(-2)) this.set(this.path.slice(0, -1));
      else this.take(tile);
    }
  }

  private release(): void {
    if (!this.dragging) return;
    // A plain click must not edit the file.
    if (this.path.length > 1) this.finish();
    else this.giveUp();
  }

  private key(key: string): boolean {
    const { focused, width, faces } = this.tray;
    const move = MOVES[key];
    if (move) {
      const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, place));
      const row = within(Math.floor(focused / width) + move[1], faces.length / width);
      this.tray.focusTile(row * width + within((focused % width) + move[0], width));
    } else if (key === "Backspace" || (key === " " && focused === this.path.at(-1))) {
      this.set(this.path.slice(0, -1));
    } else if (key === " ") {
      this.take(focused);
    } else if (key === "Enter" && this.active) {
      this.finish();
    } else if (key === "Escape" && this.active) {
      this.giveUp();
    } else {
      return false;
    }
    return true;
  }

  private take(tile: number): void {
    const last = this.path.at(-1);
    const touches = last === undefined || this.adjacent[last]?.includes(tile);
    if (touches && !this.path.includes(tile) && this.tray.faces[tile] !== BLOCK) this.set([...this.path, tile]);
  }

  private set(path: number[]): void {
    this.path = path;
    this.listener.changed(path);
  }

  private giveUp(): void {
    this.dragging = false;
    if (this.active) this.set([]);
  }

  private finish(): void {
    const path = this.path;
    this.reset(this.adjacent);
    this.listener.finished(path);
  }
}
