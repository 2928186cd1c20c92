// The sentences that depend on how the game goes.

const HEADLINES = {
  solved: "You found them all!",
  "gave-up": "Game over",
  "out-of-time": "Time’s up!",
};

function numeral(number) {
  return number.toLocaleString("en");
}

function counted(count, noun) {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Returns what a puzzle calls the words that count but need not be found. */
function bonusNoun(puzzle) {
  return puzzle.kind === "tiling" ? "extra word" : "bonus word";
}

/** Says in one line what to do. */
function taskSentence({ kind, isStraight, minLetters }) {
  if (kind === "tiling") return "Find the theme words that fill the board.";
  const how = isStraight ? "in straight lines" : "in touching letters";
  if (kind === "word-bank") return `Find the listed words ${how}.`;
  if (minLetters < 2) return `Find words ${how}.`;
  return `Find words of ${minLetters} or more letters${isStraight ? `, ${how}` : ""}.`;
}

/** Says why a try fails, or what it earns. */
function verdictSentence(game, { word, fault, find }) {
  const { puzzle } = game;
  const list = puzzle.kind === "word-bank" ? "the word bank" : "this puzzle’s word list";
  const faults = {
    "no-path": `${word} cannot be traced on this board.`,
    "only-ends": "A tile that starts with a dash can only end a word.",
    "only-starts": "A tile that ends with a dash can only start a word.",
    repeated: `You have already found ${word}.`,
    "too-short": `Too short: words need ${counted(puzzle.minLetters, "letter")}.`,
    unknown: `${word} is not in ${list}.`,
  };
  if (fault) return faults[fault];
  const earning = earningSentence(game, /[\s'’.-]/.test(find.written) ? find.written : word, find);
  return find.clue ? `${earning} (${find.clue})` : earning;
}

function earningSentence(game, word, find) {
  const { puzzle } = game;
  const earned = puzzle.showsPoints ? ` +${numeral(find.points)}` : "";
  if (find.role === "spangram") return `${word} is the spangram!${earned}`;
  if (find.role === "bonus") {
    if (puzzle.kind !== "tiling") return `${word} is a bonus word!`;
    const toGo = game.extrasUntilHint;
    return `${word} is an extra word. ${toGo ? `${toGo} more for a hint.` : "A hint is ready."}`;
  }
  const isThemeWord = find.role === "theme" && puzzle.kind !== "word-bank";
  if (isThemeWord) return `${word} is a theme word!${earned}`;
  return puzzle.showsPoints ? `${word}${earned}` : `You found ${word}!`;
}

/** Returns how a verdict is coloured. */
function moodOf({ fault, find }) {
  if (find) return find.role === "bonus" ? "bonus" : "good";
  return fault === "repeated" ? "repeated" : "bad";
}

/** Sums up a game that has ended. */
function endingSentence(game) {
  const { puzzle, required } = game;
  const found = game.foundAmong(required).length;
  const bonus = game.foundAmong(game.bonus).length;
  const possible = sum(required.map(({ points }) => points));
  const parts = [`${numeral(found)} of ${counted(required.length, "word")}`];
  if (puzzle.showsPoints) {
    parts.push(`${numeral(game.points)} of ${counted(possible, "point")}`);
  }
  if (bonus) parts.push(counted(bonus, bonusNoun(puzzle)));
  if (game.hinted.length) parts.push(counted(game.hinted.length, "hint"));
  if (game.ending === "solved" && game.timerSeconds) {
    parts.push(`${clockText(game.secondsLeft)} to spare`);
  }
  return `${parts.join(", ")}.`;
}

function clockText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
