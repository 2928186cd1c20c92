/** Keeps one page of the panel up to date with the cursor, and passes its questions to the server. */

import path from "node:path";
import {
  type CancellationToken,
  CancellationTokenSource,
  type Disposable,
  type Position,
  type TextDocument,
  workspace,
} from "vscode";
import { failureOf } from "../protocol";
import type { Connection } from "../server/connection";
import type { Cursor } from "./cursor";
import type { Answers, Call, ToPage } from "./messages";

const SETTLE_MS = 40;

interface Shown {
  document: TextDocument;
  version: number;
  index: number;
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
  private locating: Promise<void> | undefined;
  private additions = Promise.resolve();
  private behind = false;
  private pointed = false;
  private redraw = false;
  private readonly calls = new Map<number, CancellationTokenSource>();

  constructor(
    private readonly connection: Connection,
    private readonly cursor: Cursor,
    private readonly post: (message: ToPage) => void,
  ) {}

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

  dispose(): void {
    clearTimeout(this.timer);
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
        this.post({ kind: "notice", message: failureOf(error).message });
      }
    }
  }

  private async locate({ pointed, redraw }: { pointed: boolean; redraw: boolean }): Promise<void> {
    if (!this.cursor.place) throw new Error("Open a .boggle file to see its board here.");
    const { document, position } = this.cursor.place;
    const version = document.version;
    const offset = document.offsetAt(position);
    const located = await this.connection.locate(document, position);
    const { index, puzzleCount, title, board, adjacent, problems, word, tile, list } = located;
    const { values, multipliers, straight, tiling, played, spellings } = located;
    const same = this.shown?.document === document && this.shown.version === version && this.shown.index === index;
    const identity = `${index} ${document.uri.toString()}`;
    const boardKey = JSON.stringify([identity, board]);
    if (boardKey !== this.shown?.boardKey) this.boardRevision = this.revision + 1;
    this.shown = { document, version, index, boardKey, position };
    if (redraw || !same || this.boardRevision > this.revision) {
      const puzzle = {
        ...{ index, puzzleCount, board, adjacent, values, multipliers, straight, tiling, played, problems, version },
        spellings,
        identity,
        revision: ++this.revision,
        title: title ?? path.posix.basename(document.uri.path),
        answers: answersSetting(),
      };
      this.post({ kind: "puzzle", puzzle });
    }
    this.post({ kind: "cursor", place: { word, tile, list, offset }, pointed });
  }
}
