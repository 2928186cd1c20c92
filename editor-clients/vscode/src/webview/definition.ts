/** The meaning of the word that is shown. It is asked for apart, so that a slow look-up holds up no verdict. */

import type { Puzzle } from "../panel/messages";
import { part } from "./dom";
import { Asker } from "./host";

export class Definition {
  private readonly element = part("definition");
  private readonly asker = new Asker();
  private word: string | null = null;

  async show(puzzle: Puzzle, word: string): Promise<void> {
    this.clearUnlessOf(word);
    this.word = word;
    const reply = await this.asker.ask(puzzle, "boggle/check", { words: [word], definitions: true });
    if (!reply || reply.failure?.code === "outdated") return;
    const text = reply.result?.candidates[0]?.definition ?? "";
    this.write(text);
    // Its room is kept from then on, or the list below would jump under the pointer from one word to the next.
    if (text) this.element.hidden = false;
  }

  clearUnlessOf(word: string | null): void {
    if (word === this.word) return;
    this.word = null;
    this.asker.cancel();
    this.write("");
  }

  private write(text: string): void {
    if (text !== this.element.textContent) Object.assign(this.element, { textContent: text, scrollTop: 0 });
  }
}
