/** What is drawn on the tray and said beneath it: a word's path, a trace, or a word being spelled. */

import type { Puzzle } from "../panel/messages";
import type { Failure, Verdict } from "../protocol";
import { Definition } from "./definition";
import { part } from "./dom";
import { Asker } from "./host";
import { Player } from "./player";
import { Spelling } from "./spelling";
import type { Marks, Tray } from "./tray";
import { additionText, failureText, isOnBoard, verdictText } from "./wording";

const HINT = "Put the cursor on a word to see its path.";

type Tone = "quiet" | "good" | "warning" | "error";

interface Listener {
  spelled(word: string): void;
  /** The word is about to be moved between required and bonus. */
  moving(word: string): void;
}

export class Spotlight {
  private puzzle: Puzzle | undefined;
  private word: string | null = null;
  private cursorOffset = 0;
  /** What became of the word that was last spelled. A later version of the document may have undone it. */
  private outcome: { text: string; version: number } | undefined;
  /** What the button that moves the word between required and bonus would ask for. */
  private offeredMove: { word: string; bonus: boolean } | undefined;
  private justMoved = false;
  private readonly definition = new Definition();
  private readonly looking = new Asker();
  private readonly adding = new Asker();
  private readonly moving = new Asker();
  private readonly player: Player;
  private readonly spelling: Spelling;

  constructor(
    private readonly tray: Tray,
    private readonly listener: Listener,
  ) {
    this.player = new Player({
      stepped: ({ tile, operation, visited }, story) => {
        tray.scrollTo(tile);
        this.present({ path: visited, tried: { tile, operation } }, this.word, story, "quiet");
      },
      closed: () => {
        void this.look().then(() => part("trace").focus());
      },
    });
    this.spelling = new Spelling(tray, {
      changed: (path) => this.spell(path),
      finished: (path) => void this.add(path),
    });
    part("trace").addEventListener("click", () => void this.trace());
    part("move").addEventListener("click", () => void this.move());
  }

  setPuzzle(puzzle: Puzzle | undefined): void {
    this.puzzle = puzzle;
    if (puzzle && this.outcome && puzzle.version > this.outcome.version) this.outcome = undefined;
    this.spelling.reset(puzzle?.adjacent ?? []);
    void this.look();
  }

  /** The same word can score differently at another place: in another player's list, or as a repeat. */
  setCursor(offset: number): void {
    if (offset === this.cursorOffset) return;
    this.cursorOffset = offset;
    if (this.word !== null && !this.spelling.active && !this.player.isOpen) void this.look();
  }

  show(word: string | null): void {
    if (word === this.word) return;
    this.word = word;
    this.outcome = undefined;
    this.justMoved = false;
    if (!this.spelling.active) void this.look();
  }

  private stop(): void {
    this.looking.cancel();
    this.player.close();
  }

  private async look(): Promise<void> {
    const { puzzle, word } = this;
    this.stop();
    if (!puzzle || word === null) {
      this.present({ path: [] }, null, HINT, "quiet");
      return;
    }
    // Most replies come at once, and a message for each would flicker.
    const slow = setTimeout(() => this.present({ path: [] }, word, "searching…", "quiet"), 200);
    const witness = await this.looking.ask(puzzle, "boggle/witness", { word });
    // Asked apart, since a path can be shown even where the word list cannot be read.
    const check = witness?.result?.found ? await this.looking.ask(puzzle, "boggle/check", { words: [word] }) : null;
    clearTimeout(slow);
    if (!witness || check === undefined || check?.failure?.code === "outdated") return;
    if (witness.failure) {
      this.fail(word, witness.failure);
      return;
    }
    const path = witness.result.witnessTileIndices;
    const verdict = check ? check.result?.candidates[0] : ({ reason: "no-path", points: 0, player: null } as const);
    const said = verdict ? verdictText(verdict) : `has a path, but was not judged: ${check?.failure?.message ?? ""}`;
    if (path[0] !== undefined) this.tray.scrollTo(path[0]);
    const outcome = this.outcome ? ` · ${this.outcome.text}` : "";
    this.present({ path }, word, said + outcome, verdict?.reason === null ? "good" : "warning");
    part("trace").hidden = false;
    const judged = check?.result?.candidates[0];
    if (judged && isOnBoard(judged)) this.offerMove(judged);
    void this.definition.show(puzzle, word);
  }

  private offerMove({ word, bonus }: Verdict): void {
    this.offeredMove = { word, bonus: !bonus };
    const label = bonus
      ? { textContent: "Make required", title: "Edit the file so that this word counts in the totals" }
      : { textContent: "Make bonus", title: "Edit the file so that this word is accepted, but scores nothing" };
    Object.assign(part("move"), label, { hidden: false });
    // The button loses the keyboard if it is hidden while the edited puzzle is searched.
    if (this.justMoved && document.hasFocus() && document.activeElement === document.body) part("move").focus();
  }

  /** A move that works needs no answer here: the edited puzzle arrives, and the word is judged again. */
  private async move(): Promise<void> {
    const { puzzle, word, offeredMove } = this;
    if (!puzzle || word === null || !offeredMove) return;
    this.justMoved = true;
    this.listener.moving(word);
    const reply = await this.moving.ask(puzzle, "boggle.setBonus", offeredMove);
    const superseded = offeredMove !== this.offeredMove || reply?.failure?.code === "outdated";
    if (!reply || reply.result?.applied || superseded) return;
    const why = reply.failure?.message ?? "The file could not be edited.";
    this.present({ path: [] }, word, `was not moved. ${why}`, "error");
  }

  private async trace(): Promise<void> {
    const { puzzle, word } = this;
    if (!puzzle || word === null) return;
    const reply = await this.looking.ask(puzzle, "boggle/trace", { word });
    if (reply?.failure) this.fail(word, reply.failure);
    else if (reply) this.player.open(reply.result);
  }

  private letters(path: number[]): string {
    return path.map((tile) => this.tray.faces[tile]).join("");
  }

  private spell(path: number[]): void {
    this.stop();
    if (path.length > 0) this.present({ path }, this.letters(path), "", "quiet");
    else void this.look();
  }

  private async add(tiles: number[]): Promise<void> {
    const reply = this.puzzle && (await this.adding.ask(this.puzzle, "boggle.addWord", { tiles }));
    if (!reply) return;
    if (reply.failure) {
      this.present({ path: [] }, this.letters(tiles), `was not added. ${reply.failure.message}`, "error");
      return;
    }
    const { word, version } = reply.result;
    this.word = word;
    this.outcome = { text: additionText(reply.result), version };
    this.listener.spelled(word);
    if (!this.spelling.active) await this.look();
  }

  private fail(word: string, failure: Failure): void {
    // The edited puzzle is on its way, and will be asked about.
    if (failure.code !== "outdated") this.present({ path: [] }, word, failureText(failure), "error");
  }

  private present(marks: Marks, word: string | null, said: string, tone: Tone): void {
    this.tray.mark(marks);
    part("word").textContent = word;
    Object.assign(part("verdict"), { textContent: said, className: tone });
    this.definition.clearUnlessOf(word);
    this.offeredMove = undefined;
    part("trace").hidden = true;
    part("move").hidden = true;
  }
}
