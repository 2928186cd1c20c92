/** What is drawn on the tray and said beneath it: a word's path, a trace, or a word being spelled. */

import type { CursorPlace, Puzzle } from "../panel/messages";
import type { Candidate, Failure, MoveResult } from "../protocol";
import { Definition } from "./definition";
import { WILDCARD } from "./die";
import { part } from "./dom";
import { problemsOf } from "./faults";
import { findWord, type Judgement, withProblems } from "./finding";
import { Asker } from "./host";
import { writeNote } from "./notes";
import { Player } from "./player";
import { Spelling } from "./spelling";
import type { Marks, Tray } from "./tray";
import { additionText, failureText, isFaultOfPath, isOnBoard, moveText, wordText } from "./wording";

const HINT = "Put the cursor on a word to see its path.";

type Tone = Judgement["tone"];

interface Listener {
  spelled(word: string): void;
  /** The word is about to be moved between required and bonus. */
  moving(word: string): void;
}

export class Spotlight {
  private puzzle: Puzzle | undefined;
  private word: string | null = null;
  private cursor: CursorPlace | undefined;
  /** What became of the word that was last spelled. A later version of the document may have undone it. */
  private outcome: { text: string; version: number; tiles: number[] } | undefined;
  /** The server's judgement of the path that is being spelled. */
  private judgement: Promise<MoveResult | undefined> | undefined;
  /** What the button that moves the word between required and bonus would ask for. */
  private offeredMove: { word: string; bonus: boolean } | undefined;
  private justMoved = false;
  /** The word whose search is played, or null for the trie search of all words. */
  private traced: string | null = null;
  private readonly definition = new Definition();
  private readonly looking = new Asker();
  private readonly judging = new Asker();
  private readonly adding = new Asker();
  private readonly moving = new Asker();
  private readonly player: Player;
  private readonly spelling: Spelling;

  constructor(
    private readonly tray: Tray,
    private readonly listener: Listener,
  ) {
    this.player = new Player({
      stepped: ({ tile, operation, visited }, story, progress) => {
        tray.scrollTo(tile);
        this.present({ path: visited, tried: { tile, operation } }, this.traced, story, "quiet", progress);
      },
      reordered: () => void this.trace(this.traced),
      closed: () => {
        void this.look().then(() => part(this.traced === null ? "trace-all" : "trace").focus());
      },
    });
    this.spelling = new Spelling(tray, {
      changed: (path) => this.spell(path),
      finished: (path) => void this.add(path),
    });
    part("best").addEventListener("click", () => {
      this.outcome = undefined;
      void this.look().then(() => part("trace").focus());
    });
    part("trace").addEventListener("click", () => void this.trace(this.word));
    part("trace-all").addEventListener("click", () => void this.trace(null));
    part("move").addEventListener("click", () => void this.move());
  }

  /** On the same board, a word that is being spelled goes on: each word that is added brings a new puzzle. */
  setPuzzle(puzzle: Puzzle | undefined, sameBoard: boolean): void {
    this.puzzle = puzzle;
    if (puzzle && this.outcome && puzzle.version > this.outcome.version) this.outcome = undefined;
    part("trace-all").hidden = puzzle?.answers === "hidden";
    this.spelling.straight = puzzle?.straight ?? false;
    if (!sameBoard) this.spelling.reset();
    if (!this.spelling.active) void this.look();
  }

  /** The same word can score differently at another place: in another player's list, or as a repeat. */
  setCursor(cursor: CursorPlace): void {
    const moved = JSON.stringify(cursor.position) !== JSON.stringify(this.cursor?.position);
    this.cursor = cursor;
    if (moved) this.lookAgain();
  }

  lookAgain(): void {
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
    this.judging.cancel();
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
    const reply = await findWord(this.looking, puzzle, word, this.outcome?.tiles);
    clearTimeout(slow);
    if (!reply) return;
    if (reply.failure) {
      this.fail(word, reply.failure);
      return;
    }
    const { path, verdict, hasBetterPath } = reply.result;
    if (path[0] !== undefined) this.tray.scrollTo(path[0]);
    const outcome = this.outcome ? ` · ${this.outcome.text}` : "";
    const problems = problemsOf(puzzle, word, word === this.cursor?.word ? this.cursor.position : undefined);
    const { said, detail, tone } = withProblems(reply.result, verdict?.reason, problems);
    this.present({ path, faulty: tone !== "good" }, word, said + outcome, tone, detail);
    writeNote("clue", verdict?.clue ? `Clue: ${verdict.clue}` : "");
    part("best").hidden = !hasBetterPath;
    part("trace").hidden = false;
    if (verdict && isOnBoard(verdict)) this.offerMove(verdict);
    void this.definition.show(puzzle, word);
  }

  private offerMove({ word, bonus }: Candidate): void {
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

  private async trace(word: string | null): Promise<void> {
    const { puzzle, player } = this;
    if (!puzzle) return;
    const reply = await this.looking.ask(puzzle, "boggle/trace", { word: word ?? undefined, order: player.order });
    if (!reply || reply.failure?.code === "outdated") return;
    this.traced = word;
    if (reply.failure) this.fail(word, reply.failure);
    player.open(reply.result, { allWords: word === null });
  }

  private letters(path: number[]): string {
    return path.map((tile) => this.tray.faces[tile]).join("");
  }

  /** Shows the path at once and its judgement when that comes, and gives the tiles that may follow. */
  private async spell(path: number[]): Promise<number[]> {
    const { puzzle } = this;
    const last = path.at(-1);
    if (!puzzle || last === undefined) {
      void this.look();
      return [];
    }
    this.stop();
    const letters = this.letters(path);
    this.present({ path }, letters, "", "quiet");
    this.judgement = this.judging.ask(puzzle, "boggle/move", { tiles: path }).then((reply) => reply?.result);
    const move = await this.judgement;
    // A path can be spelled even where the word list cannot be read. It is checked when the word is added.
    if (!move) return puzzle.adjacent[last] ?? [];
    // To be told of each word on the way would give answers away.
    const mayTell = puzzle.answers === "shown";
    const word = (mayTell && move.word) || letters;
    if (isFaultOfPath(move)) {
      this.present({ path }, word, "", "quiet", move.explanation ?? "");
    } else if (mayTell && move.reason === null) {
      const scored = { said: moveText(move), detail: move.sum ?? "" };
      const { said, detail, tone } = withProblems(scored, null, problemsOf(puzzle, word));
      this.present({ path, faulty: tone !== "good" }, word, said, tone, detail);
    } else {
      this.present({ path }, word, "", "quiet");
    }
    return move.next;
  }

  private async add(tiles: number[]): Promise<void> {
    const { puzzle } = this;
    const move = await this.judgement;
    // A ? stays in the word where no word fits, which leaves nothing to look up.
    if (move && (isFaultOfPath(move) || move.word.includes(WILDCARD))) {
      this.word = null;
      this.present(
        { path: tiles, faulty: true },
        this.letters(tiles),
        "was not added",
        "warning",
        move.explanation ?? "",
      );
      return;
    }
    const reply = puzzle && (await this.adding.ask(puzzle, "boggle.addWord", { tiles }));
    if (!reply) return;
    if (reply.failure) {
      this.word = null;
      this.present({ path: [] }, this.letters(tiles), `was not added. ${reply.failure.message}`, "error");
      return;
    }
    const { word, version } = reply.result;
    this.word = word;
    this.outcome = { text: additionText(reply.result), version, tiles };
    this.listener.spelled(word);
    if (!this.spelling.active) await this.look();
  }

  private fail(word: string | null, failure: Failure): void {
    // The edited puzzle is on its way, and will be asked about.
    if (failure.code !== "outdated") this.present({ path: [] }, word, failureText(failure), "error");
  }

  private present(marks: Marks, word: string | null, said: string, tone: Tone, detail = ""): void {
    this.tray.mark(marks);
    part("word").textContent = word && wordText(this.puzzle, word);
    Object.assign(part("verdict"), { textContent: said, className: tone });
    writeNote("clue", "");
    writeNote("detail", detail);
    this.definition.clearUnlessOf(word);
    this.offeredMove = undefined;
    for (const id of ["best", "trace", "move"]) part(id).hidden = true;
  }
}
