// The lists of words beside the board: the bank, what was found, and at the end what was missed.

const COLOURS = 8; // those of colours.css
/** A wildcard gives thousands of words, which would take seconds to lay out. */
const MOST_UNFOLDED = 200;

/** Returns the name of the colour in which a word stays on the board. */
function lookOf(game, { word, role, isSecret }) {
  if (!game.found.has(word)) return "missed";
  if (role === "spangram") return "spangram";
  if (isSecret) return "secret";
  return String(game.required.findIndex((answer) => answer.word === word) % COLOURS);
}

/** Returns the sections of the lists. Each word whose path may be seen is a button. */
function wordSections(game) {
  const { puzzle, required, secret, bonus } = game;
  const sections = [];
  if (puzzle.kind === "all-words") {
    const lengths = [...new Set(required.map(({ letters }) => letters.length))];
    lengths.sort((one, other) => (game.isOver ? other - one : one - other));
    for (const length of lengths) {
      const answers = required.filter(({ letters }) => letters.length === length);
      const name = tr("{count} letter", "{count} letters", { count: length });
      sections.push(wordSection(game, name, answers));
    }
  } else {
    const names = { words: tr("Word bank"), clues: tr("Clues"), none: tr("Words") };
    const name = puzzle.kind === "tiling" ? tr("Theme words") : names[puzzle.bank];
    sections.push(wordSection(game, name, required, puzzle.bank));
  }
  if (secret.length > 0) sections.push(wordSection(game, tr("Secret words"), secret));
  if (game.foundAmong(bonus).length > 0 || (game.isOver && bonus.length > 0)) {
    sections.push(bonusSection(game));
  }
  return sections;
}

/** `bank` says what is shown of the words that are still to find: words, clues or none. */
function wordSection(game, name, answers, bank = "none") {
  const found = game.foundAmong(answers);
  const missed = { count: answers.length - found.length };
  const folds = game.isOver && bank === "none" && missed.count > MOST_UNFOLDED;
  const showsAll = bank !== "none" || (game.isOver && !folds);
  const tally =
    game.isOver && missed.count
      ? tr("{count} missed", "{count} missed", missed)
      : tr("{found} of {all}", { found: found.length, all: answers.length });
  const heading = htmlElement("h2", {}, `${name} `, htmlElement("small", {}, tally));
  const list = wordList(game, showsAll ? answers : found, bank);
  const section = htmlElement("section", { class: missed.count ? "" : "complete" }, heading, list);
  const { hint } = game;
  if (game.puzzle.kind === "all-words" && !game.isOver && answers.some(({ word }) => word === hint?.word)) {
    list.append(htmlElement("li", { class: "word hinted" }, htmlElement("bdi", {}, hintText(game))));
  }
  if (folds) {
    const summary = tr("{count} missed word", "{count} missed words", missed);
    section.append(foldedList(game, game.missingAmong(answers), summary));
  }
  return section;
}

/** The bonus words that were missed are many and obscure, so they are folded away. */
function bonusSection(game) {
  const found = game.foundAmong(game.bonus);
  const missed = game.missingAmong(game.bonus);
  const count = missed.length;
  const [name, summary] =
    game.puzzle.kind === "tiling"
      ? [tr("Extra words"), tr("{count} other extra word", "{count} other extra words", { count })]
      : [tr("Bonus words"), tr("{count} other bonus word", "{count} other bonus words", { count })];
  const heading = htmlElement("h2", {}, `${name} `, htmlElement("small", {}, numeral(found.length)));
  const section = htmlElement("section", {}, heading, wordList(game, found));
  if (game.isOver && count > 0) section.append(foldedList(game, missed, summary));
  return section;
}

/** Returns a list that is filled when it is first opened. */
function foldedList(game, answers, summary) {
  const folded = htmlElement("details", {}, htmlElement("summary", {}, summary));
  folded.addEventListener("toggle", () => folded.append(wordList(game, answers)), { once: true });
  return folded;
}

function wordList(game, answers, bank = "none") {
  const list = htmlElement("ul", { lang: game.puzzle.language, "data-bank": bank });
  for (const answer of answers) {
    const clue = bank === "clues" && answer.clue;
    const isHidden = clue && !game.found.has(answer.word) && !game.isOver;
    const word = isHidden ? lengthChip(answer) : wordChip(game, answer);
    list.append(htmlElement("li", {}, clue ? htmlElement("bdi", {}, clue) : "", word));
  }
  return list;
}

function lengthChip({ letters, lengths }) {
  const isPhrase = /\D/.test(lengths);
  const length = isPhrase ? `(${lengths})` : tr("{count} letter", "{count} letters", { count: letters.length });
  return htmlElement("small", { class: "length", lang: LANGUAGE }, length);
}

function wordChip(game, answer) {
  const { puzzle } = game;
  const find = game.found.get(answer.word);
  const written = puzzle.isLowerCase ? inCase(puzzle, answer.written) : answer.written;
  const text = htmlElement("bdi", {}, written);
  if (answer.clue) text.title = answer.clue;
  if (!find && !game.isOver) return htmlElement("span", { class: "word sought" }, text);

  const state = find ? "found" : "missed";
  const role = answer.isSecret ? "secret" : answer.role;
  const attributes = { class: `word ${state} ${role}`, "data-word": answer.word };
  const chip = htmlElement("button", attributes, text);
  if (role !== "bonus" && puzzle.kind !== "all-words") chip.dataset.look = lookOf(game, answer);
  if (answer.role !== "bonus" && puzzle.showsPoints) {
    chip.append(" ", htmlElement("small", {}, numeral((find ?? answer).points)));
  }
  const spoken = find ? tr("found") : tr("missed");
  chip.append(htmlElement("span", { class: "spoken", lang: LANGUAGE }, ` ${spoken}`));
  return chip;
}
