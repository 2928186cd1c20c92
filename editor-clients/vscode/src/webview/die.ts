/** One die, as an element. */

import type { Corner } from "./arrows";
import { create } from "./dom";
import { counted, faceText } from "./wording";

export const BLOCK = ".";
export const WILDCARD = "?";

export interface Die {
  tile: number;
  face: string;
  /** Its place on the path from 1, and where that number is written. */
  step?: { order: number; corner: Corner };
  /** The words through it, and that count's place between the board's least and greatest, from 0 to 1. */
  use?: { words: number; share: number };
  states: string[];
}

export function drawDie({ tile, face, step, use, states }: Die): HTMLElement {
  const die = create("div", ["die", ...states].join(" "));
  const label = [face === BLOCK ? "block" : face === WILDCARD ? "wildcard" : face];
  die.id = `tile-${tile}`;
  die.role = "gridcell";
  die.ariaSelected = String(step !== undefined);
  die.classList.toggle("block", face === BLOCK);
  die.classList.toggle("wildcard", face === WILDCARD);
  if (face !== BLOCK) die.append(create("span", `face letters-${Array.from(face).length}`, faceText(face)));
  if (step) {
    die.append(create("span", `order ${step.corner}`, String(step.order)));
    label.push(`step ${step.order} of the path`);
  }
  if (use && face !== BLOCK) {
    const figure = use.words.toLocaleString("en", { notation: "compact" });
    die.append(create("span", "use", figure));
    die.classList.add(use.words === 0 ? "unused" : "shaded");
    die.style.setProperty("--share", String(use.share));
    label.push(`in ${counted(use.words, "word")}`);
  }
  die.title = die.ariaLabel = label.join(", ");
  return die;
}
