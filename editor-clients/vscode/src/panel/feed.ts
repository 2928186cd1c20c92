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
  private timer: NodeJS.Timeout | undefined;
  private locating = false;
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

  async answer(call: Call): Promise<void> {
    const { id, revision } = call;
    const source = new CancellationTokenSource();
    this.calls.set(id, source);
    try {
      const shown = this.shown;
      // On an edited board, the same tile numbers would spell another word.
      if (revision !== this.revision || !shown || shown.document.version !== shown.version) {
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

  cancel(id: number): void {
    this.calls.get(id)?.cancel();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.behind = false;
    for (const source of this.calls.values()) source.cancel();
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
  private async catchUp(): Promise<void> {
    if (this.locating) return;
    this.locating = true;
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
    this.locating = false;
  }

  private async locate({ pointed, redraw }: { pointed: boolean; redraw: boolean }): Promise<void> {
    if (!this.cursor.place) throw new Error("Open a .boggle file to see its board here.");
    const { document, position } = this.cursor.place;
    const version = document.version;
    const offset = document.offsetAt(position);
    const located = await this.connection.locate(document, position);
    const { index, puzzleCount, title, board, adjacent, problems, word, tile, list } = located;
    const { values = [], multipliers = [], straight = false, tiling = null } = located;
    const same = this.shown?.document === document && this.shown.version === version && this.shown.index === index;
    this.shown = { document, version, index, position };
    if (redraw || !same) {
      const puzzle = {
        ...{ index, puzzleCount, board, adjacent, values, multipliers, straight, tiling, problems, version },
        identity: `${index} ${document.uri.toString()}`,
        revision: ++this.revision,
        title: title ?? path.posix.basename(document.uri.path),
        answers: answersSetting(),
      };
      this.post({ kind: "puzzle", puzzle });
    }
    this.post({ kind: "cursor", place: { word, tile, list, offset }, pointed });
  }
}
