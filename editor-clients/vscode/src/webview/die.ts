/** One die, as an element. */

import type { Corner } from "./arrows";
import { create } from "./dom";
import { counted, faceName, faceText, multiplierName } from "./wording";

export const BLOCK = ".";
export const WILDCARD = "?";

export interface Die {
  tile: number;
  face: string;
  value?: string;
  multiplier?: string;
  /** Its place on the path, from 1. */
  step?: number;
  /** Where small print can go without an arrow over it. */
  corners: Corner[];
  /** The words through it, and that count's place between the board's least and greatest, from 0 to 1. */
  use?: { words: number; share: number };
  /** Its word in the tiling. */
  owner?: { word: string; colour: string; spangram: boolean; faulty: boolean } | "left-over";
  states: string[];
}

export function drawDie({ tile, face, value, multiplier, step, corners, use, owner, states }: Die): HTMLElement {
  const die = create("div", ["die", ...states].join(" "));
  const label = [face === BLOCK ? "block" : face === WILDCARD ? "wildcard" : faceName(face)];
  const [firstCorner = "", lastCorner = ""] = [corners[0], corners.at(-1)];
  die.id = `tile-${tile}`;
  die.role = "gridcell";
  die.ariaSelected = String(step !== undefined);
  die.classList.toggle("block", face === BLOCK);
  die.classList.toggle("wildcard", face === WILDCARD);
  if (face !== BLOCK) {
    die.append(create("span", "face", faceText(face)));
    die.style.setProperty("--letters", String(Array.from(face).length));
  }
  if (value) {
    die.append(create("span", `value ${lastCorner}`, value));
    label.push(`worth ${value}`);
  }
  if (multiplier) {
    die.append(create("span", `multiplier ${firstCorner}`, multiplier));
    die.dataset.multiplier = multiplier;
    label.push(multiplierName(multiplier));
  }
  if (step !== undefined) {
    die.append(create("span", `order ${firstCorner}`, String(step)));
    label.push(`step ${step} of the path`);
  }
  if (use && face !== BLOCK) {
    const figure = use.words.toLocaleString("en", { notation: "compact" });
    die.append(create("span", "use", figure));
    die.classList.add(use.words === 0 ? "unused" : "shaded");
    die.style.setProperty("--share", String(use.share));
    label.push(`in ${counted(use.words, "word")}`);
  }
  if (owner === "left-over") {
    die.classList.add("left-over");
    label.push("left over");
  } else if (owner) {
    die.classList.add("tiled");
    die.classList.toggle("spangram", owner.spangram);
    die.classList.toggle("faulty", owner.faulty);
    die.style.setProperty("--colour", owner.colour);
    label.push(owner.spangram ? `in the spangram ${owner.word}` : `in ${owner.word}`);
    if (owner.faulty) label.push("which has a problem");
  }
  die.title = die.ariaLabel = label.join(", ");
  return die;
}
