/** Decides when a board is solved, and shows the totals, the words, and the shading or the tiling. */

import type { Puzzle } from "../panel/messages";
import type { SolveResult } from "../protocol";
import { BLOCK, WILDCARD } from "./die";
import { byId, part } from "./dom";
import { faultyWords } from "./faults";
import { Asker, prefer, preferences } from "./host";
import type { Legend } from "./tiling";
import type { Tray } from "./tray";
import type { WordList } from "./wordList";
import { counted, failureText, totalsText } from "./wording";

const TYPING_PAUSE_MS = 250;

// Past these, a solution runs to tens of thousands of words: too many to fetch after each edit.
const MOST_WILDCARDS = 4;
const MOST_TILES = 900;

function whyCostly(faces: string[]): string | undefined {
  const open = faces.filter((face) => face === WILDCARD).length;
  const playable = faces.filter((face) => face !== BLOCK).length;
  if (open > Math.min(MOST_WILDCARDS, playable / 2)) return `${counted(open, "tile")} left to fill`;
  return faces.length > MOST_TILES ? "A board this big is solved on request" : undefined;
}

export class Solver {
  private readonly shade = byId("shade", HTMLInputElement);
  private readonly asker = new Asker();
  private puzzle: Puzzle | undefined;
  private solution: SolveResult | undefined;
  private revealed = false;
  /** Whether the answers are kept back: by a setting, or until they are asked for. */
  private withheld = true;
  private timer: number | undefined;

  constructor(
    private readonly tray: Tray,
    private readonly list: WordList,
    private readonly legend: Legend,
  ) {
    this.shade.checked = preferences().shade;
    this.shade.addEventListener("change", () => {
      prefer({ shade: this.shade.checked });
      this.paint();
    });
    part("reveal").addEventListener("click", () => {
      this.revealed = true;
      this.withheld = false;
      this.present(undefined, "Solving…");
      void this.solve().then(() => part("filter").focus());
    });
  }

  /** On the same board the old words stay until the new ones come, and so does a wish to see them. */
  setPuzzle(puzzle: Puzzle | undefined, sameBoard: boolean): void {
    this.revealed &&= sameBoard && puzzle?.answers === this.puzzle?.answers;
    this.puzzle = puzzle;
    this.asker.cancel();
    clearTimeout(this.timer);
    this.withheld = true;
    if (puzzle?.answers === "hidden") {
      this.present(undefined, "The words are hidden by the setting boggle.hideSpoilers");
      return;
    }
    const spoils = puzzle?.answers === "on-request" && !this.revealed;
    const held = whyCostly(this.tray.faces) ?? (spoils ? "The words are hidden" : undefined);
    if (!puzzle || held !== undefined) {
      this.present(undefined, held ?? "");
      part("reveal").hidden = false;
      return;
    }
    this.withheld = false;
    if (!sameBoard || !this.solution) this.present(undefined, "Solving…");
    else this.paint();
    this.timer = setTimeout(() => void this.solve(), TYPING_PAUSE_MS);
  }

  paint(): void {
    this.list.setWords(this.solution?.words, this.puzzle);
    const tiling = this.withheld ? undefined : (this.puzzle?.tiling ?? undefined);
    // Both colour the dice, and the tiling says more.
    const tileUse = tiling ? undefined : this.solution?.tileUse;
    part("shading").hidden = !tileUse;
    this.tray.shade(this.shade.checked ? tileUse : undefined);
    this.tray.showTiling(tiling, faultyWords(this.puzzle));
    this.legend.show(tiling, this.puzzle);
  }

  private async solve(): Promise<void> {
    const reply = this.puzzle && (await this.asker.ask(this.puzzle, "boggle/solve", { paths: false, tileUse: true }));
    if (!reply || reply.failure?.code === "outdated") return;
    if (reply.failure) this.present(undefined, failureText(reply.failure), "error");
    else this.present(reply.result, totalsText(reply.result), "");
  }

  private present(solution: SolveResult | undefined, heading: string, tone = "quiet"): void {
    this.solution = solution;
    Object.assign(part("totals"), { textContent: heading, className: tone });
    part("reveal").hidden = true;
    this.paint();
  }
}
