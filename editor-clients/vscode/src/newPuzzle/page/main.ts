/** The New puzzle form's script. It keeps the answers while the tab is hidden, and across a reload of the window. */

import { byId, create, keepFocusedElement, part } from "../../webview/dom";
import type { Answers, FromForm, Game, Language, ToForm } from "../messages";

const vscode = acquireVsCodeApi<Answers>();
const words = byId("words", HTMLTextAreaElement);
const language = byId("language", HTMLSelectElement);
const button = part("make");
const failure = part("failure");

let chosen: Game | undefined;

function send(message: FromForm): void {
  vscode.postMessage(message);
}

function answers({ rules }: Game): Answers {
  return { rules, language: language.value, words: words.value };
}

function remember(): void {
  const before = vscode.getState() ?? { rules: "", language: "" };
  vscode.setState(chosen ? answers(chosen) : { ...before, words: words.value });
}

function setBusy(busy: boolean): void {
  button.ariaDisabled = String(busy);
  // The form closes when the puzzle comes, and anything typed meanwhile would be lost.
  words.readOnly = busy;
}

function choose(game: Game): void {
  chosen = game;
  part("prompt").textContent = game.prompt;
  part("optional").hidden = game.needsWords;
  failure.textContent = "";
  remember();
}

function option(game: Game, checked: boolean): HTMLElement {
  const radio = Object.assign(document.createElement("input"), { type: "radio", name: "game", checked });
  radio.addEventListener("change", () => choose(game));
  const label = create("label", "game");
  label.append(radio, create("strong", "", game.title), create("span", "description", game.description));
  return label;
}

function showGames(games: Game[]): void {
  const current = games.find(({ rules }) => rules === vscode.getState()?.rules) ?? games[0];
  for (const old of document.querySelectorAll(".game")) old.remove();
  part("games").append(...games.map((game) => option(game, game === current)));
  if (current) choose(current);
}

function showLanguages(languages: Language[], suggested: string): void {
  const wanted = [vscode.getState()?.language, suggested, languages[0]?.code];
  const current = wanted.find((each) => languages.some(({ code }) => code === each));
  const byName = [...languages].sort((a, b) => a.name.localeCompare(b.name));
  language.replaceChildren(...byName.map(({ code, name }) => new Option(name, code, false, code === current)));
}

function make(): void {
  if (!chosen || words.readOnly) return;
  if (chosen.needsWords && words.value.trim() === "") {
    failure.textContent = "This game needs words. Type or paste some first.";
    words.focus();
    return;
  }
  failure.textContent = "";
  setBusy(true);
  send({ kind: "make", answers: answers(chosen) });
}

window.addEventListener("message", ({ data }: MessageEvent<ToForm>) => {
  if (data.kind === "choices") {
    showLanguages(data.languages, data.language);
    showGames(data.games);
  } else {
    if (!chosen) part("prompt").textContent = "";
    failure.textContent = data.message;
    setBusy(false);
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) make();
});
button.addEventListener("click", make);
words.addEventListener("input", remember);
language.addEventListener("change", remember);

words.value = vscode.getState()?.words ?? "";
keepFocusedElement();
words.focus({ preventScroll: true });
send({ kind: "ready" });
