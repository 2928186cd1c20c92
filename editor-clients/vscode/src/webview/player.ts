/** Plays the steps of a trace, and takes the order of neighbours to trace in. */

import type { TraceOrder, TraceResult, TraceStep } from "../protocol";
import { byId, onKey, part } from "./dom";
import { prefer, preferences, reportEditing } from "./host";
import { counted } from "./wording";

const STEP_MS = 350;

interface Listener {
  stepped(step: TraceStep, story: string, progress: string): void;
  reordered(): void;
  closed(): void;
}

export class Player {
  private readonly element = part("player");
  private readonly scrubber = byId("scrubber", HTMLInputElement);
  private readonly directions = byId("directions", HTMLInputElement);
  private trace: TraceResult | undefined;
  private allWords = false;
  private at = 0;
  private timer: number | undefined;

  constructor(private readonly listener: Listener) {
    part("back").addEventListener("click", () => this.seek(this.at - 1));
    part("step").addEventListener("click", () => this.seek(this.at + 1));
    part("skip").addEventListener("click", () => this.seek(this.nextFind));
    part("run").addEventListener("click", () => this.toggle());
    part("close").addEventListener("click", () => listener.closed());
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber - 1));
    this.directions.value = preferences().directions ?? "";
    this.directions.addEventListener("input", () => prefer({ directions: this.directions.value }));
    reportEditing(this.directions);
    onKey(this.directions, (key) => {
      if (key === "Enter") listener.reordered();
      return key === "Enter";
    });
    onKey(this.element, (key) => {
      if (key !== "Escape" && document.activeElement === this.directions) return false;
      const to = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[key];
      if (to !== undefined) this.seek(to);
      if (key === "Escape") listener.closed();
      return to !== undefined || key === "Escape";
    });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** The directions that were typed, if any. The server judges them. */
  get order(): TraceOrder | undefined {
    return (this.directions.value.toLowerCase().match(/[^\s,]+/g) ?? undefined) as TraceOrder | undefined;
  }

  /** Where the trace was refused, it opens with no steps, so that the order can be corrected. */
  open(trace: TraceResult | undefined, { allWords }: { allWords: boolean }): void {
    this.trace = trace;
    this.allWords = allWords;
    this.scrubber.max = String(this.last + 1);
    this.element.hidden = false;
    for (const id of ["back", "run", "step", "scrubber", "progress"]) part(id).hidden = !trace;
    part("skip").hidden = !trace || !allWords;
    this.seek(0);
    part(trace ? "run" : "directions").focus();
  }

  close(): void {
    this.pause();
    this.trace = undefined;
    this.element.hidden = true;
  }

  private get last(): number {
    return (this.trace?.steps.length ?? 0) - 1;
  }

  private get nextFind(): number {
    const next = this.trace?.steps.findIndex(({ word }, at) => at > this.at && word !== undefined) ?? -1;
    return next < 0 ? this.last : next;
  }

  private toggle(): void {
    if (this.timer !== undefined) {
      this.pause();
      return;
    }
    if (this.at === this.last) this.show(0);
    part("run").textContent = "Pause";
    this.timer = setInterval(() => {
      this.show(this.at + 1);
      if (this.at === this.last) this.pause();
    }, STEP_MS);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    part("run").textContent = "Play";
  }

  private seek(at: number): void {
    this.pause();
    this.show(at);
  }

  private show(at: number): void {
    const step = this.trace?.steps[at];
    if (!this.trace || !step) return;
    this.at = at;
    this.scrubber.value = String(at + 1);
    part("progress").textContent = `${at + 1} / ${this.last + 1}`;
    // Not `disabled`, which would take the focus away from a button that was just pressed.
    part("back").ariaDisabled = String(at === 0);
    for (const id of ["step", "skip"]) part(id).ariaDisabled = String(at === this.last);
    const story = at === this.last ? `${step.message}. ${ending(this.trace, this.allWords)}`.trim() : step.message;
    this.listener.stepped(step, story, this.allWords ? wordsFound(this.trace.steps.slice(0, at + 1)) : "");
  }
}

/** The latest comes first, since only the start of a long list is in sight. */
function wordsFound(steps: TraceStep[]): string {
  const words = steps.flatMap(({ word }) => word ?? []).reverse();
  return `Found ${counted(words.length, "word")}${words.length > 0 ? ": " : ""}${words.join(", ")}`;
}

function ending({ found, truncated }: TraceResult, allWords: boolean): string {
  if (allWords) return truncated ? "The trace is cut here; the search goes on." : "Every start was tried.";
  if (truncated) return `The trace is cut here; the whole search finds ${found ? "a" : "no"} path.`;
  return found ? "" : "Every start was tried, so there is no path.";
}
