/** Plays the steps of a trace. */

import type { TraceResult, TraceStep } from "../protocol";
import { byId, onKey, part } from "./dom";

const STEP_MS = 350;

interface Listener {
  stepped(step: TraceStep, story: string): void;
  closed(): void;
}

export class Player {
  private readonly element = part("player");
  private readonly scrubber = byId("scrubber", HTMLInputElement);
  private trace: TraceResult | undefined;
  private at = 0;
  private timer: number | undefined;

  constructor(private readonly listener: Listener) {
    part("back").addEventListener("click", () => this.seek(this.at - 1));
    part("step").addEventListener("click", () => this.seek(this.at + 1));
    part("run").addEventListener("click", () => this.toggle());
    part("close").addEventListener("click", () => listener.closed());
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber - 1));
    onKey(this.element, (key) => {
      const to = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[key];
      if (to !== undefined) this.seek(to);
      if (key === "Escape") listener.closed();
      return to !== undefined || key === "Escape";
    });
  }

  get isOpen(): boolean {
    return this.trace !== undefined;
  }

  open(trace: TraceResult): void {
    this.trace = trace;
    this.scrubber.max = String(trace.steps.length);
    this.element.hidden = false;
    this.seek(0);
    part("run").focus();
  }

  close(): void {
    this.pause();
    this.trace = undefined;
    this.element.hidden = true;
  }

  private get last(): number {
    return (this.trace?.steps.length ?? 0) - 1;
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
    part("step").ariaDisabled = String(at === this.last);
    this.listener.stepped(step, at === this.last ? `${step.message}. ${ending(this.trace)}`.trim() : step.message);
  }
}

function ending({ found, truncated }: TraceResult): string {
  if (truncated) return `The trace is cut here; the whole search finds ${found ? "a" : "no"} path.`;
  return found ? "" : "Every start was tried, so there is no path.";
}
