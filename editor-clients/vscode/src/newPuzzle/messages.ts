/** What the New puzzle form and the extension say to each other. */

/** An item of the server's `boggle.games`. */
export interface Game {
  rules: string;
  title: string;
  description: string;
  /** The sentence that asks for the words. */
  prompt: string;
  needsWords: boolean;
}

/** The argument of the server's `boggle.newPuzzle`. The words are as they were typed or pasted. */
export interface Answers {
  rules: string;
  words: string;
}

/** The result of `boggle.newPuzzle`. If no board could be made, the text still has the words. */
export interface NewPuzzle {
  text: string;
  messages: string[];
}

export type FromForm = { kind: "ready" } | { kind: "make"; answers: Answers };

export type ToForm = { kind: "games"; games: Game[] } | { kind: "failed"; message: string };
