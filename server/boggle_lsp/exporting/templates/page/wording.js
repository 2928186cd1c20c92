// The sentences that depend on how the game goes, in the page's language.

const LANGUAGE = document.documentElement.lang;
const TRANSLATIONS = JSON.parse(byId("translations").textContent);
const PLURALS = new Intl.PluralRules(LANGUAGE);
/** The language's plural categories, in the order of a catalogue's forms. */
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"].filter((category) =>
  PLURALS.resolvedOptions().pluralCategories.includes(category),
);

/** The player's own variety of the language, if it is the page's, which orders a date's parts. */
const LOCALE = [new Intl.DateTimeFormat().resolvedOptions().locale, LANGUAGE].find((locale) =>
  locale.startsWith(LANGUAGE),
);
const SHORT_DATE = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short", timeZone: "UTC" });
const FULL_DATE = new Intl.DateTimeFormat(LOCALE, { dateStyle: "full", timeZone: "UTC" });
const NUMBERS = new Intl.NumberFormat(LANGUAGE);

/** Translates as translation.py does: `tr(message, values)` or `tr(message, plural, {count})`. */
function tr(...english) {
  const values = typeof english.at(-1) === "object" ? english.pop() : {};
  const forms = TRANSLATIONS[english[0]] ?? english;
  const form = forms[CATEGORIES.indexOf(PLURALS.select(values.count))] ?? forms.at(-1);
  return form.replace(/\{(\w+)\}/g, (_, name) => numeral(values[name]));
}

/** Writes a number as the page's language does. Text stays as it is. */
function numeral(number) {
  return typeof number === "number" ? NUMBERS.format(number) : number;
}

/** Writes a date such as 2027-03-01, which JavaScript reads as midnight in UTC. */
function dateText(date, format = SHORT_DATE) {
  return format.format(new Date(date));
}

/** Writes a word in the puzzle's case. Lower case keeps the capital of a name or a German noun. */
function inCase({ isLowerCase, language }, text) {
  if (!isLowerCase) return text.toLocaleUpperCase(language);
  return text === text.toUpperCase() ? text.toLocaleLowerCase(language) : text;
}

/** Says in one line what to do. */
function taskSentence({ kind, bank, isStraight, minLetters: least }) {
  if (kind === "tiling") return tr("Find the theme words that fill the board.");
  if (bank === "clues") return tr("Find the word for each clue.");
  if (bank === "words" && isStraight) return tr("Find the listed words in straight lines.");
  if (bank === "words") return tr("Find the listed words in touching letters.");
  if (kind === "word-bank" || least < 2) {
    return isStraight ? tr("Find words in straight lines.") : tr("Find words in touching letters.");
  }
  if (isStraight) return tr("Find words of {least} or more letters, in straight lines.", { least });
  return tr("Find words of {least} or more letters.", { least });
}

/** Says why a try fails, or what it earns. */
function verdictSentence(game, verdict) {
  const { puzzle } = game;
  const { fault, find } = verdict;
  const written = game.byWord.get(verdict.word)?.written ?? verdict.word;
  const word = /[\s'’.-]/.test(written) ? written : inCase(puzzle, written);
  const faults = {
    "no-path": tr("{word} cannot be traced on this board.", { word }),
    "only-ends": tr("A tile that starts with a dash can only end a word."),
    "only-starts": tr("A tile that ends with a dash can only start a word."),
    repeated: tr("You have already found {word}.", { word }),
    "too-short": tr("Too short: words need {least} letters.", { least: puzzle.minLetters }),
    unknown:
      puzzle.bank === "words"
        ? tr("{word} is not in the word bank.", { word })
        : tr("{word} is not in this puzzle’s word list.", { word }),
  };
  if (fault) return faults[fault];
  const earning = earningSentence(game, word, find);
  if (game.lacksOnlySecrets) {
    const count = game.missingAmong(game.secret).length;
    const left = tr("One secret word is left.", "{count} secret words are left.", { count });
    return `${earning} ${left}`;
  }
  return find.clue && puzzle.bank !== "clues" ? `${earning} (${find.clue})` : earning;
}

function earningSentence(game, word, find) {
  const { puzzle } = game;
  const earned = puzzle.showsPoints ? ` +${numeral(find.points)}` : "";
  if (find.role === "spangram") return tr("{word} is the spangram!", { word }) + earned;
  if (find.isSecret) return tr("★ {word} is a secret word!", { word });
  if (find.role === "bonus") {
    if (puzzle.kind !== "tiling") return tr("{word} is a bonus word!", { word });
    const toGo = game.extrasUntilHint;
    if (toGo) return tr("{word} is an extra word. {toGo} more for a hint.", { word, toGo });
    return tr("{word} is an extra word. A hint is ready.", { word });
  }
  const isThemeWord = find.role === "theme" && puzzle.kind !== "word-bank";
  if (isThemeWord) return tr("{word} is a theme word!", { word }) + earned;
  return puzzle.showsPoints ? word + earned : tr("You found {word}!", { word });
}

/** Writes the letters that hints have given away, and a dot for each of the others. */
function hintText({ puzzle, hint }) {
  return inCase(puzzle, hint.letters.join("")) + "•".repeat(hint.left);
}

function hintSentence(game) {
  if (game.puzzle.kind === "tiling") return tr("The ringed letters make a theme word.");
  const { letters, left } = game.hint;
  return tr("Hint: {word} ({count} letters)", { word: hintText(game), count: letters.length + left });
}

/** Tells a screen reader how many of the words still to find use a tile, and start at it. */
function countsSentence(starts, count) {
  if (count === 0) return tr("used up");
  return tr("in {count} word, starts {starts}", "in {count} words, starts {starts}", { count, starts });
}

/** Returns how a verdict is coloured. */
function moodOf({ fault, find }) {
  if (find) return find.role === "bonus" ? "bonus" : "good";
  return fault === "repeated" ? "repeated" : "bad";
}

function headline(game) {
  if (game.ending === "gave-up") return tr("Game over");
  if (game.ending === "out-of-time") return tr("Time’s up!");
  const hasAll = game.hasAll(game.required) && game.hasAll(game.secret);
  return hasAll ? tr("You found them all!") : tr("Well done!");
}

/** Sums up a game that has ended. */
function endingSentence(game) {
  const { puzzle, required, secret } = game;
  const tally = (answers) => ({ found: game.foundAmong(answers).length, count: answers.length });
  const points = { won: game.points, count: sum(required.map(({ points }) => points)) };
  const bonus = { count: game.foundAmong(game.bonus).length };
  const hints = { count: game.hinted.length };
  const hasTimeLeft = game.ending === "solved" && game.secondsLeft > 0;
  const parts = [
    tr("{found} of {count} word", "{found} of {count} words", tally(required)),
    puzzle.showsPoints && tr("{won} of {count} point", "{won} of {count} points", points),
    secret.length &&
      tr("{found} of {count} secret word", "{found} of {count} secret words", tally(secret)),
    bonus.count &&
      (puzzle.kind === "tiling"
        ? tr("{count} extra word", "{count} extra words", bonus)
        : tr("{count} bonus word", "{count} bonus words", bonus)),
    hints.count && tr("{count} hint", "{count} hints", hints),
    hasTimeLeft && tr("{time} to spare", { time: clockText(game.secondsLeft) }),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

function clockText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
