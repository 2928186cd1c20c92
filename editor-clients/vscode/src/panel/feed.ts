/** Keeps one page of the panel up to date with the cursor, and passes its questions to the server. */

import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import {
  type CancellationToken,
  CancellationTokenSource,
  type Disposable,
  Position,
  type TextDocument,
  workspace,
} from "vscode";
import { failureOf } from "../protocol";
import type { Connection } from "../server/connection";
import type { Cursor, Place } from "./cursor";
import type { Answers, Call, Puzzle, ToExtension, ToPage } from "./messages";
import { Review } from "./review";

const SETTLE_MS = 40;
/** A puzzle waits this long for its faults, so that they do not blink at each key. Slower ones follow it. */
const FAULTS_WAIT_MS = 150;
/** The buttons seldom change with typing, so they wait for a pause in it. */
const OFFERS_SETTLE_MS = 200;

interface Shown {
  document: TextDocument;
  version: number;
  index: number;
  identity: string;
  /** Equal for as long as the same puzzle has the same tiles. */
  boardKey: string;
  /** The cursor that the page was last told of, so that a word goes to the list that the page names. */
  position: Position;
}

function answersSetting(): Answers {
  const settings = workspace.getConfiguration("boggle");
  if (settings.get("hideSpoilers") === true) return "hidden";
  return settings.get("lens.totals") === false || settings.get("completion.words") === false ? "on-request" : "shown";
}

export class Feed implements Disposable {
  private shown: Shown | undefined;
  private revision = 0;
  /** The first revision that had the present board. */
  private boardRevision = 0;
  private timer: NodeJS.Timeout | undefined;
  private offersTimer: NodeJS.Timeout | undefined;
  private locating: Promise<void> | undefined;
  private additions = Promise.resolve();
  private behind = false;
  private pointed = false;
  private redraw = false;
  private readonly calls = new Map<number, CancellationTokenSource>();
  private readonly review: Review;

  constructor(
    private readonly connection: Connection,
    private readonly cursor: Cursor,
    private readonly post: (message: ToPage) => void,
  ) {
    this.review = new Review(connection);
  }

  /** `redraw` is for changes that leave the document's version as it was. */
  refresh({ pointed = false, redraw = false }): void {
    this.pointed ||= pointed;
    this.redraw ||= redraw;
    this.behind = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.catchUp(), SETTLE_MS);
  }

  /** Words are added one at a time, since each edit is made for the text that the last one left. */
  answer(call: Call): void {
    if (call.name === "boggle.addWord") this.additions = this.additions.then(() => this.reply(call));
    else void this.reply(call);
  }

  cancel(id: number): void {
    this.calls.get(id)?.cancel();
  }

  /** A position in an older version may be anywhere by now, so it leads nowhere. */
  goTo({ revision, position: { line, character } }: Extract<ToExtension, { kind: "go" }>): void {
    if (revision === this.revision && !this.isEdited()) void this.cursor.focusEditor(new Position(line, character));
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.stopReview();
    this.behind = false;
    for (const source of this.calls.values()) source.cancel();
  }

  private async reply(call: Call): Promise<void> {
    const { id } = call;
    const source = new CancellationTokenSource();
    this.calls.set(id, source);
    try {
      const shown = await this.shownFor(call);
      if (!shown) {
        this.post({ kind: "reply", id, failure: { code: "outdated", message: "The file changed meanwhile." } });
        return;
      }
      const result = await this.send(call, shown, source.token);
      if (!source.token.isCancellationRequested) this.post({ kind: "reply", id, result });
    } catch (error) {
      this.post({ kind: "reply", id, failure: failureOf(error) });
    } finally {
      this.calls.delete(id);
      source.dispose();
    }
  }

  /** Undefined where the call is outdated. A path of tiles outlasts any edit that leaves the board as it is. */
  private async shownFor({ name, revision }: Call): Promise<Shown | undefined> {
    if (name !== "boggle/move" && name !== "boggle.addWord")
      return revision === this.revision && !this.isEdited() ? this.shown : undefined;
    while (this.isEdited()) {
      this.behind = true;
      await this.catchUp();
    }
    return revision >= this.boardRevision ? this.shown : undefined;
  }

  private isEdited(): boolean {
    return this.shown?.document.version !== this.shown?.version;
  }

  private async send({ name, params }: Call, shown: Shown, token: CancellationToken): Promise<unknown> {
    const { document, index } = shown;
    const position = { line: shown.position.line, character: shown.position.character };
    switch (name) {
      case "boggle.addWord": {
        const added = await this.connection.execute(name, document, { ...params, index, position });
        return { ...(added as object), version: document.version };
      }
      case "boggle.setBonus":
        return this.connection.execute(name, document, { ...params, index });
      case "boggle/check":
        return this.connection.ask(name, document, { ...params, index, position }, token);
      default:
        return this.connection.ask(name, document, { ...params, index }, token);
    }
  }

  /** One request at a time, as the reply for a big board takes longer than a keystroke. */
  private catchUp(): Promise<void> {
    return (this.locating ??= this.locateWhileBehind().finally(() => (this.locating = undefined)));
  }

  private async locateWhileBehind(): Promise<void> {
    while (this.behind) {
      const { pointed, redraw } = this;
      this.behind = this.pointed = this.redraw = false;
      try {
        await this.locate({ pointed, redraw });
      } catch (error) {
        this.shown = undefined;
        this.stopReview();
        this.post({ kind: "notice", message: failureOf(error).message });
      }
    }
  }

  private async locate({ pointed, redraw }: { pointed: boolean; redraw: boolean }): Promise<void> {
    if (!this.cursor.place) throw new Error("Open a .boggle file to see its board here.");
    const place = this.cursor.place;
    const { document, position } = place;
    const version = document.version;
    const located = await this.connection.locate(document, position);
    const { index, puzzleCount, title, board, adjacent, word, tile, list } = located;
    const { values, multipliers, straight, tiling, played, spellings } = located;
    const identity = `${index} ${document.uri.toString()}`;
    const boardKey = JSON.stringify([identity, board]);
    const before = this.shown;
    const same = before?.document === document && before.version === version && before.boardKey === boardKey;
    if (boardKey !== before?.boardKey) this.boardRevision = this.revision + 1;
    this.shown = { document, version, index, identity, boardKey, position };
    if (redraw || !same) {
      this.stopReview();
      await this.postPuzzle(place, {
        ...{ index, puzzleCount, board, adjacent, values, multipliers, straight, tiling, spellings, identity, version },
        revision: ++this.revision,
        title: title ?? path.posix.basename(document.uri.path),
        answers: answersSetting(),
      });
    }
    const { line, character } = position;
    this.post({ kind: "cursor", place: { word, tile, list, position: { line, character } }, pointed });
    // Only after a played board do the offers depend on the cursor: the next round may start there.
    if (redraw || !same || played) this.postOffers(place, identity === before?.identity ? OFFERS_SETTLE_MS : 0);
  }

  private async postPuzzle(place: Place, puzzle: Puzzle): Promise<void> {
    // After an edit the server would check the next version, which is about to get its own turn.
    const checked = this.isEdited() ? undefined : this.review.faults(place, puzzle.answers);
    const faults = await Promise.race([checked, pause(FAULTS_WAIT_MS, undefined)]);
    this.post({ kind: "puzzle", puzzle: { ...puzzle, faults } });
    if (!faults) void checked?.then((late) => late && this.post({ kind: "faults", faults: late }));
  }

  private postOffers(place: Place, delay: number): void {
    clearTimeout(this.offersTimer);
    this.offersTimer = setTimeout(() => {
      if (this.isEdited()) return;
      void this.review.offers(place).then((offers) => offers && this.post({ kind: "offers", offers }));
    }, delay);
  }

  private stopReview(): void {
    clearTimeout(this.offersTimer);
    this.review.cancel();
  }
}
