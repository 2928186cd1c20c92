/** The colours of a tiling, and its legend: the words, and whether they fill the board. */

import type { Puzzle } from "../panel/messages";
import type { Problem, TiledWord, TilingObject } from "../protocol";
import { create, part } from "./dom";
import { faultyWords, signOf } from "./faults";
import { tilingText, wordText } from "./wording";

const SPANGRAM_COLOUR = "oklch(0.87 0.17 92)";

/** The hues of the other words, in degrees. They leave out yellow. */
const HUES = { first: 140, range: 300 };

export interface ColouredWord extends TiledWord {
  colour: string;
}

/** The hues are evenly spread, and those that are next to each other differ in lightness too. */
export function coloured(words: TiledWord[]): ColouredWord[] {
  const count = words.filter(({ spangram }) => !spangram).length;
  let next = 0;
  return words.map((word) => {
    if (word.spangram) return { ...word, colour: SPANGRAM_COLOUR };
    const at = next++;
    const tint = at % 2 === 0 ? "0.86 0.085" : "0.75 0.125";
    return { ...word, colour: `oklch(${tint} ${HUES.first + (HUES.range * at) / count})` };
  });
}

export class Legend {
  private drawn = "";

  constructor(private readonly onPick: (word: string) => void) {}

  show(tiling: TilingObject | undefined, puzzle: Puzzle | undefined): void {
    const content = JSON.stringify([tiling, puzzle?.spellings, puzzle?.faults]);
    // Drawing it again would take the keyboard from its buttons.
    if (content === this.drawn) return;
    this.drawn = content;
    part("tiling").hidden = !tiling;
    const tone = tiling?.holds === null ? "error" : tiling?.holds ? "quiet" : "warning";
    Object.assign(part("fit"), { textContent: tiling ? tilingText(tiling) : "", className: tone });
    // That the words fill the board would read as if all were well.
    part("fit").hidden = tiling?.holds === true && puzzle?.faults?.length !== 0;
    const faulty = faultyWords(puzzle);
    const buttons = coloured(tiling?.words ?? []).map((word) => this.button(word, puzzle, faulty.get(word.word)));
    part("legend").replaceChildren(...buttons);
  }

  private button({ word, spangram, colour }: ColouredWord, puzzle: Puzzle | undefined, problem?: Problem): HTMLElement {
    const button = create("button", problem ? "faulty" : "", wordText(puzzle, word));
    if (problem) button.prepend(signOf(problem), " ");
    if (spangram) button.append(" ", create("span", "tag", "spangram"));
    button.style.setProperty("--colour", colour);
    button.addEventListener("click", () => this.onPick(word));
    return button;
  }
}
