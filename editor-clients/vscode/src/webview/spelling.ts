/**
 * Spelling a word on the tray, by dragging or by keys. Which tiles may follow a path is the server's to say, so what
 * the user does is queued, and each tile waits for the answer about the path before it.
 */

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
  /** Gives the tiles that may follow the path, which is empty once it is given up. */
  changed(path: number[]): Promise<number[]>;
  finished(path: number[]): void;
}

export class Spelling {
  straight = false;
  private path: number[] = [];
  private next = Promise.resolve<number[]>([]);
  /** The tile that the pointer went down on, for as long as it is down. */
  private anchor: number | undefined;
  private queue = { tail: Promise.resolve() };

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

  /** Forgets the path and all that is queued. */
  reset(): void {
    this.path = [];
    this.anchor = undefined;
    this.queue = { tail: Promise.resolve() };
  }

  private enqueue(action: () => void | Promise<void>): void {
    const queue = this.queue;
    queue.tail = queue.tail.then(() => (queue === this.queue ? action() : undefined));
  }

  private press(event: PointerEvent): void {
    const tile = this.tray.tileAt(event, 1);
    if (event.button !== 0 || tile === undefined) return;
    this.tray.element.setPointerCapture(event.pointerId);
    this.tray.element.focus({ preventScroll: true });
    this.tray.focused = tile;
    this.anchor = tile;
    this.enqueue(() => this.set(this.tray.faces[tile] === BLOCK ? [] : [tile]));
  }

  private drag(event: PointerEvent): void {
    if (this.anchor === undefined) return;
    if (this.straight) {
      // The line is drawn whole, so that the hand may stray. The server says what is wrong with it, if anything.
      const line = this.tray.lineToward(this.anchor, event, DRAG_REACH);
      this.enqueue(() => {
        if (String(line) !== String(this.path)) this.set(line);
      });
      return;
    }
    // Moves are merged while the page is busy, and a fast drag would skip tiles.
    for (const move of [...event.getCoalescedEvents(), event]) {
      const tile = this.tray.tileAt(move, DRAG_REACH);
      if (tile !== undefined) this.enqueue(() => (tile === this.path.at(-2) ? this.drop() : this.take(tile)));
    }
  }

  private release(): void {
    if (this.anchor === undefined) return;
    this.anchor = undefined;
    // A plain click must not edit the file.
    this.enqueue(() => (this.path.length > 1 ? this.finish() : this.clear()));
  }

  private key(key: string): boolean {
    const { focused, width, faces } = this.tray;
    const move = MOVES[key];
    if (move) {
      const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, place));
      const row = within(Math.floor(focused / width) + move[1], faces.length / width);
      this.tray.focusTile(row * width + within((focused % width) + move[0], width));
    } else if (key === "Backspace") {
      this.enqueue(() => this.drop());
    } else if (key === " ") {
      this.enqueue(() => (focused === this.path.at(-1) ? this.drop() : this.take(focused)));
    } else if (key === "Enter" && this.active) {
      this.enqueue(() => this.finish());
    } else if (key === "Escape" && this.active) {
      this.giveUp();
    } else {
      return false;
    }
    return true;
  }

  private async take(tile: number): Promise<void> {
    const path = this.path;
    if (path.includes(tile) || this.tray.faces[tile] === BLOCK) return;
    const mayFollow = path.length === 0 || (await this.next).includes(tile);
    if (mayFollow && path === this.path) this.set([...path, tile]);
  }

  private drop(): void {
    this.set(this.path.slice(0, -1));
  }

  private set(path: number[]): void {
    this.path = path;
    this.next = this.listener.changed(path);
  }

  private clear(): void {
    if (this.active) this.set([]);
  }

  private giveUp(): void {
    this.anchor = undefined;
    this.enqueue(() => this.clear());
  }

  private finish(): void {
    const path = this.path;
    this.path = [];
    if (path.length > 0) this.listener.finished(path);
  }
}
