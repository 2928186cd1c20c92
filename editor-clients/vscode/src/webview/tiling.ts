/** The colours of a tiling, and its legend: the words, and whether they fill the board. */

import type { TiledWord, TilingObject } from "../protocol";
import { create, part } from "./dom";
import { tilingText } from "./wording";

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
  private drawn: TilingObject | undefined;

  constructor(private readonly onPick: (word: string) => void) {}

  show(tiling: TilingObject | undefined): void {
    // Drawing it again would take the keyboard from its buttons.
    if (JSON.stringify(tiling) === JSON.stringify(this.drawn)) return;
    this.drawn = tiling;
    part("tiling").hidden = !tiling;
    const tone = tiling?.holds === null ? "error" : tiling?.holds ? "quiet" : "warning";
    Object.assign(part("fit"), { textContent: tiling ? tilingText(tiling) : "", className: tone });
    part("legend").replaceChildren(...coloured(tiling?.words ?? []).map((word) => this.button(word)));
  }

  private button({ word, spangram, colour }: ColouredWord): HTMLElement {
    const button = create("button", "", word);
    if (spangram) button.append(" ", create("span", "tag", "spangram"));
    button.style.setProperty("--colour", colour);
    button.addEventListener("click", () => this.onPick(word));
    return button;
  }
}
