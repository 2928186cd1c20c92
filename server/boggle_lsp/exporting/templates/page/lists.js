// The lists of words beside the board: the bank, what was found, and at the end what was missed.

const COLOURS = 8; // those of colours.css
/** A wildcard gives thousands of words, which would take seconds to lay out. */
const MOST_UNFOLDED = 200;

/** Returns the name of the colour in which a word stays on the board. */
function lookOf(game, { word, role }) {
  if (!game.found.has(word)) return "missed";
  if (role === "spangram") return "spangram";
  return String(game.required.findIndex((answer) => answer.word === word) % COLOURS);
}

/** Returns the sections of the lists. Each word whose path may be seen is a button. */
function wordSections(game) {
  const { puzzle, required, bonus } = game;
  const sections = [];
  if (puzzle.kind === "all-words") {
    const lengths = [...new Set(required.map(({ letters }) => letters.length))];
    lengths.sort((one, other) => (game.ending ? other - one : one - other));
    for (const length of lengths) {
      const answers = required.filter(({ letters }) => letters.length === length);
      sections.push(wordSection(game, counted(length, "letter"), answers));
    }
  } else {
    const name = puzzle.kind === "tiling" ? "Theme words" : "Word bank";
    sections.push(wordSection(game, name, required));
  }
  if (game.foundAmong(bonus).length > 0 || (game.ending && bonus.length > 0)) {
    sections.push(bonusSection(game));
  }
  return sections;
}

function wordSection(game, name, answers) {
  const found = game.foundAmong(answers);
  const missed = answers.length - found.length;
  const isBank = game.puzzle.kind === "word-bank";
  const folds = game.ending && !isBank && missed > MOST_UNFOLDED;
  const showsAll = isBank || (game.ending && !folds);
  const count = `${numeral(found.length)} of ${numeral(answers.length)}`;
  const tally = game.ending && missed ? `${numeral(missed)} missed` : count;
  const heading = htmlElement("h2", {}, `${name} `, htmlElement("small", {}, tally));
  const list = wordList(game, showsAll ? answers : found);
  const section = htmlElement("section", { class: missed ? "" : "complete" }, heading, list);
  if (folds) section.append(foldedList(game, game.missingAmong(answers), "missed word"));
  return section;
}

/** The bonus words that were missed are many and obscure, so they are folded away. */
function bonusSection(game) {
  const noun = bonusNoun(game.puzzle);
  const found = game.foundAmong(game.bonus);
  const missed = game.missingAmong(game.bonus);
  const tally = htmlElement("small", {}, numeral(found.length));
  const heading = htmlElement("h2", {}, `${noun}s `, tally);
  const section = htmlElement("section", {}, heading, wordList(game, found));
  if (game.ending && missed.length > 0) section.append(foldedList(game, missed, `other ${noun}`));
  return section;
}

/** Returns a list that is filled when it is first opened. */
function foldedList(game, answers, noun) {
  const summary = htmlElement("summary", {}, counted(answers.length, noun));
  const folded = htmlElement("details", {}, summary);
  folded.addEventListener("toggle", () => folded.append(wordList(game, answers)), { once: true });
  return folded;
}

function wordList(game, answers) {
  const list = htmlElement("ul", { lang: game.puzzle.language });
  for (const answer of answers) list.append(htmlElement("li", {}, wordChip(game, answer)));
  return list;
}

function wordChip(game, answer) {
  const { puzzle } = game;
  const find = game.found.get(answer.word);
  const text = htmlElement("bdi", {}, answer.written);
  if (answer.clue) text.title = answer.clue;
  if (!find && !game.ending) return htmlElement("span", { class: "word sought" }, text);

  const state = find ? "found" : "missed";
  const attributes = { class: `word ${state} ${answer.role}`, "data-word": answer.word };
  const chip = htmlElement("button", attributes, text);
  const isSought = answer.role !== "bonus";
  if (isSought && puzzle.kind !== "all-words") chip.dataset.look = lookOf(game, answer);
  if (isSought && puzzle.showsPoints) {
    chip.append(" ", htmlElement("small", {}, numeral((find ?? answer).points)));
  }
  chip.append(htmlElement("span", { class: "spoken", lang: "en" }, ` ${state}`));
  return chip;
}
