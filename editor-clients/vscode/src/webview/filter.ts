/** The field that filters the words. Only the server knows how its text is spelled in tiles, so each change asks it. */

import type { Puzzle } from "../panel/messages";
import { byId, onKey } from "./dom";
import { Asker, reportEditing } from "./host";

export interface Query {
  typed: string;
  /** As the tiles spell it. A text that they cannot spell stays as it was typed. */
  word: string;
  /** Why they cannot. */
  refusal?: string;
}

interface Listener {
  changed(): void;
  /** Enter was pressed. */
  submitted(query: Query): void;
  /** The down arrow was pressed. */
  left(): void;
}

export class Filter {
  /** The latest text that has been spelled, which may be a moment behind the field. */
  query: Query = { typed: "", word: "" };
  private readonly field = byId("filter", HTMLInputElement);
  private readonly asker = new Asker();
  private puzzle: Puzzle | undefined;
  /** What a key asked for while the text was still being spelled. */
  private deferred: (() => void) | undefined;

  constructor(private readonly listener: Listener) {
    this.field.addEventListener("input", () => {
      this.deferred = undefined;
      void this.spell();
    });
    reportEditing(this.field);
    onKey(this.field, (key) => this.key(key));
  }

  /** Another puzzle, or another version of it, may be in another language. */
  setPuzzle(puzzle: Puzzle | undefined): void {
    if (puzzle === this.puzzle) return;
    this.puzzle = puzzle;
    void this.spell();
  }

  private get typed(): string {
    return this.field.value.trim();
  }

  private async spell(): Promise<void> {
    const { typed, puzzle, query: before } = this;
    this.asker.cancel();
    let query: Query = { typed, word: typed };
    if (typed && puzzle) {
      // A move gives its word back as it is spelled, whatever the tiles. Unlike a check, it searches nothing.
      const reply = await this.asker.ask(puzzle, "boggle/move", { tiles: [0], word: typed });
      if (!reply || reply.failure?.code === "outdated") return;
      query = { typed, word: reply.result?.word ?? typed, refusal: reply.failure?.message };
    }
    this.query = query;
    if (JSON.stringify(query) !== JSON.stringify(before)) this.listener.changed();
    this.deferred?.();
    this.deferred = undefined;
  }

  private onceSpelled(action: () => void): void {
    if (this.query.typed === this.typed) action();
    else this.deferred = action;
  }

  private key(key: string): boolean {
    if (key === "ArrowDown") {
      this.onceSpelled(() => this.listener.left());
    } else if (key === "Enter" && this.typed) {
      this.onceSpelled(() => this.listener.submitted(this.query));
    } else if (key === "Escape") {
      this.field.value = "";
      this.field.dispatchEvent(new Event("input"));
    } else {
      return false;
    }
    return true;
  }
}
