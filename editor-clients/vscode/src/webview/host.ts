/** The page's line to the extension, and through it to the server. */

import type { Calls, Puzzle, ToExtension, ToPage } from "../panel/messages";
import type { Failure } from "../protocol";

interface Preferences {
  shade: boolean;
  order: string;
  /** The order of neighbours in a trace, as it was typed. */
  directions?: string;
}

export type Reply<Result> = { result: Result; failure?: undefined } | { result?: undefined; failure: Failure };
type News = Exclude<ToPage, { kind: "reply" }>;

const editor = acquireVsCodeApi<Preferences>();
const waiting = new Map<number, (reply: Reply<never> | undefined) => void>();
let lastId = 0;

export function tell(message: ToExtension): void {
  editor.postMessage(message);
}

export function listen(receive: (message: News) => void): void {
  window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
    if (data.kind !== "reply") {
      receive(data);
      return;
    }
    waiting.get(data.id)?.(data as Reply<never>);
    waiting.delete(data.id);
  });
  tell({ kind: "ready" });
}

/** Keeps the extension told whether a field has text and the keyboard. Only then does undo belong to the field. */
export function reportEditing(field: HTMLInputElement): void {
  for (const event of ["focus", "blur", "input"])
    field.addEventListener(event, () =>
      tell({ kind: "field", editing: document.activeElement === field && field.value !== "" }),
    );
}

export function preferences(): Preferences {
  return editor.getState() ?? { shade: true, order: "points" };
}

export function prefer(change: Partial<Preferences>): void {
  editor.setState({ ...preferences(), ...change });
}

/** Asks one thing at a time: a new question cancels the one before, so a slow reply never lands on a newer one. */
export class Asker {
  private id = 0;

  /** Undefined where the question was cancelled. */
  ask<Name extends keyof Calls>(
    { revision }: Puzzle,
    name: Name,
    params: Calls[Name]["params"],
  ): Promise<Reply<Calls[Name]["result"]> | undefined> {
    this.cancel();
    const id = (this.id = ++lastId);
    tell({ kind: "call", id, revision, name, params });
    return new Promise((resolve) => waiting.set(id, resolve));
  }

  cancel(): void {
    waiting.get(this.id)?.(undefined);
    if (waiting.delete(this.id)) tell({ kind: "cancel", id: this.id });
  }
}
