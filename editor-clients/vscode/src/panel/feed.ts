/** Keeps one page of the panel up to date with the cursor, and passes its questions to the server. */

import path from "node:path";
import { CancellationTokenSource, type Disposable, type TextDocument, workspace } from "vscode";
import { failureOf } from "../protocol";
import type { Connection } from "../server/connection";
import type { Cursor } from "./cursor";
import type { Call, ToPage } from "./messages";

const SETTLE_MS = 40;

interface Shown {
  document: TextDocument;
  version: number;
  index: number;
}

export class Feed implements Disposable {
  private shown: Shown | undefined;
  private revision = 0;
  private timer: NodeJS.Timeout | undefined;
  private locating = false;
  private behind = false;
  private pointed = false;
  private readonly calls = new Map<number, CancellationTokenSource>();

  constructor(
    private readonly connection: Connection,
    private readonly cursor: Cursor,
    private readonly post: (message: ToPage) => void,
  ) {}

  /** `redraw` is for changes that leave the document's version as it was. */
  refresh({ pointed = false, redraw = false }): void {
    this.pointed ||= pointed;
    if (redraw) this.shown = undefined;
    this.behind = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.catchUp(), SETTLE_MS);
  }

  async answer({ id, revision, name, params }: Call): Promise<void> {
    const source = new CancellationTokenSource();
    this.calls.set(id, source);
    try {
      const shown = this.shown;
      // On an edited board, the same tile numbers would spell another word.
      if (revision !== this.revision || !shown || shown.document.version !== shown.version) {
        this.post({ kind: "reply", id, failure: { code: "outdated", message: "The file changed meanwhile." } });
        return;
      }
      const full = { ...params, index: shown.index };
      const result = await (name === "boggle.addWord"
        ? this.connection.execute(name, shown.document, full)
        : this.connection.ask(name, shown.document, full, source.token));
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

  /** One request at a time, as the reply for a big board takes longer than a keystroke. */
  private async catchUp(): Promise<void> {
    if (this.locating) return;
    this.locating = true;
    while (this.behind) {
      const pointed = this.pointed;
      this.behind = this.pointed = false;
      try {
        await this.locate(pointed);
      } catch (error) {
        this.shown = undefined;
        this.post({ kind: "notice", message: failureOf(error).message });
      }
    }
    this.locating = false;
  }

  private async locate(pointed: boolean): Promise<void> {
    if (!this.cursor.place) throw new Error("Open a .boggle file to see its board here.");
    const { document, position } = this.cursor.place;
    const version = document.version;
    const { index, puzzleCount, title, board, adjacent, problems, word, tile } = await this.connection.locate(
      document,
      position,
    );
    if (this.shown?.document !== document || this.shown.version !== version || this.shown.index !== index) {
      this.shown = { document, version, index };
      const settings = workspace.getConfiguration("boggle");
      const puzzle = {
        ...{ index, puzzleCount, board, adjacent, problems },
        identity: `${index} ${document.uri.toString()}`,
        revision: ++this.revision,
        title: title ?? path.posix.basename(document.uri.path),
        hideSpoilers: !settings.get<boolean>("lens.totals", true) || !settings.get<boolean>("completion.words", true),
      };
      this.post({ kind: "puzzle", puzzle });
    }
    this.post({ kind: "cursor", word, tile, pointed });
  }
}
