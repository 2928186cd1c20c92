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

/** An item of the server's `boggle.languages`. */
export interface Language {
  code: string;
  name: string;
}

/** What the form offers. */
export interface Choices {
  games: Game[];
  languages: Language[];
}

/** The argument of the server's `boggle.newPuzzle`. The words are as they were typed or pasted. */
export interface Answers {
  rules: string;
  language: string;
  words: string;
}

/** The result of `boggle.newPuzzle`. If no board could be made, the text still has the words. */
export interface NewPuzzle {
  text: string;
  messages: string[];
}

export type FromForm = { kind: "ready" } | { kind: "make"; answers: Answers };

/** `language` is the code of the one to choose, unless the form has an answer already. */
export type ToForm = ({ kind: "choices"; language: string } & Choices) | { kind: "failed"; message: string };
