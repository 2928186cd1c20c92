/** The meaning of the word that is shown. It is asked for apart, so that a slow look-up holds up no verdict. */

import type { Puzzle } from "../panel/messages";
import { Asker } from "./host";
import { writeNote } from "./notes";

export class Definition {
  private readonly asker = new Asker();
  private word: string | null = null;

  async show(puzzle: Puzzle, word: string): Promise<void> {
    this.clearUnlessOf(word);
    this.word = word;
    const reply = await this.asker.ask(puzzle, "boggle/check", { words: [word], definitions: true });
    if (!reply || reply.failure?.code === "outdated") return;
    writeNote("definition", reply.result?.candidates[0]?.definition ?? "");
  }

  clearUnlessOf(word: string | null): void {
    if (word === this.word) return;
    this.word = null;
    this.asker.cancel();
    writeNote("definition", "");
  }
}
