// The state of one game, and the verdict on each try. Nothing here touches the page.

const EXTRAS_FOR_A_HINT = 3;

class Game {
  /** `saved` is what `progress()` once returned. Any part that does not fit is left out. */
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.answers = answersOf(puzzle);
    this.byWord = new Map(this.answers.map((answer) => [answer.word, answer]));
    this.required = this.answers.filter(({ role }) => role !== "bonus");
    this.secret = this.answers.filter(({ isSecret }) => isSecret);
    this.bonus = this.answers.filter(({ role, isSecret }) => role === "bonus" && !isSecret);

    /** Each word that was found, in that order, as its answer with the path and points it got. */
    this.found = new Map();
    /** Stored words that this export's word lists lack. They are kept for one that has them. */
    this.setAside = [];
    for (const { word, path } of listOrEmpty(saved.found).filter(Boolean)) {
      const answer = this.byWord.get(word);
      if (!answer) this.setAside.push({ word, path });
      else if (this.answersAlong(listOrEmpty(path), [answer]).length) this.add(answer, path);
    }
    /** The word of each hint that was taken. Where a hint is one letter, a word comes repeatedly. */
    this.hinted = listOrEmpty(saved.hinted);
    this.gaveUp = saved.gaveUp === true;
    /** A solved game stays solved, even if a new export asks for more words. */
    this.wasSolved = saved.ending === "solved";
    /** The dates on which it was solved, which outlast playing again. */
    this.solvedOn = listOrEmpty(saved.solvedOn);
    /** The timer's length, which is 0 without a timer, and how much of it has run. */
    this.timerSeconds = Number(saved.timerSeconds) || 0;
    this.usedSeconds = Number(saved.usedSeconds) || 0;
  }

  progress() {
    const found = [...this.found.values(), ...this.setAside].map(({ word, path }) => ({ word, path }));
    const { hinted, gaveUp, timerSeconds, usedSeconds, ending, isSolved, solvedOn } = this;
    return { found, hinted, gaveUp, timerSeconds, usedSeconds, ending, isSolved, solvedOn };
  }

  get isSolved() {
    return this.wasSolved || this.hasAll(this.required);
  }

  /** How the game ended, or null. Secret words keep it going, but it is solved without them. */
  get ending() {
    const isOutOfTime = this.timerSeconds && this.secondsLeft === 0;
    const stop = this.gaveUp ? "gave-up" : isOutOfTime ? "out-of-time" : null;
    if (!this.isSolved) return stop;
    return stop || this.wasSolved || this.hasAll(this.secret) ? "solved" : null;
  }

  /** Whether no more words can be played. Where all words count, bonus words outlast the ending. */
  get isOver() {
    const playsOn = this.puzzle.kind === "all-words" && this.isSolved && !this.gaveUp;
    return playsOn ? this.found.size === this.answers.length : Boolean(this.ending);
  }

  get lacksOnlySecrets() {
    return this.isSolved && !this.hasAll(this.secret);
  }

  hasAll(answers) {
    return answers.every(({ word }) => this.found.has(word));
  }

  get secondsLeft() {
    return Math.max(0, this.timerSeconds - this.usedSeconds);
  }

  get points() {
    return sum(Array.from(this.found.values(), ({ points }) => points));
  }

  foundAmong(answers) {
    return answers.filter(({ word }) => this.found.has(word));
  }

  missingAmong(answers) {
    return answers.filter(({ word }) => !this.found.has(word));
  }

  answersAlong(path, answers = this.answers) {
    if (!isPath(this.puzzle, path)) return [];
    const tiles = tilesAlong(this.puzzle, path);
    return answers.filter(({ letters }) => spellingsFor(tiles, letters));
  }

  /** Returns each answer that a path spells, with the path in reading order, new ones first. */
  readingsOf(path) {
    const readings = this.answersAlong(path).map((answer) => ({ answer, path }));
    if (this.puzzle.isStraight && this.puzzle.kind === "word-bank") {
      const backwards = [...path].reverse();
      const spelled = this.answersAlong(backwards, [...this.required, ...this.secret]);
      readings.push(...spelled.map((answer) => ({ answer, path: backwards })));
    }
    const rank = ({ answer }) => (this.found.has(answer.word) ? 2 : +(answer.role === "bonus"));
    return readings.sort((one, other) => rank(one) - rank(other));
  }

  spellsNewWord(path) {
    return this.readingsOf(path).some(({ answer }) => !this.found.has(answer.word));
  }

  /** Plays a traced path. A verdict is `{word, fault}`, or `{word, find}` where it counts. */
  tryPath(path) {
    const [reading] = this.readingsOf(path);
    if (reading) return this.claim(reading.answer, reading.path);
    const tiles = tilesAlong(this.puzzle, path);
    const word = textOf(tiles);
    if (tiles.slice(1).some((tile) => tile.onlyStarts)) return { word, fault: "only-starts" };
    if (tiles.slice(0, -1).some((tile) => tile.onlyEnds)) return { word, fault: "only-ends" };
    return { word, fault: mostLetters(tiles) < this.puzzle.minLetters ? "too-short" : "unknown" };
  }

  /** Plays a typed word, which takes its best path. */
  tryWord(word) {
    const unsigned = this.byWord.get(withoutSigns(word));
    const hasSigns = unsigned && withoutSigns(unsigned.written) !== unsigned.written;
    const answer = this.byWord.get(word) ?? (hasSigns ? unsigned : undefined);
    if (answer) return this.claim(answer, answer.path);
    if (lettersOf(word).length < this.puzzle.minLetters) return { word, fault: "too-short" };
    return { word, fault: pathSpelling(this.puzzle, word)?.length === 0 ? "no-path" : "unknown" };
  }

  claim(answer, path) {
    const { word } = answer;
    if (this.found.has(word)) return { word, fault: "repeated" };
    // A theme word keeps to its place in the tiling, or it could take another word's tiles.
    const isTheme = this.puzzle.kind === "tiling" && answer.role !== "bonus";
    const keepsPlace = isTheme || this.isInsideWord(path);
    return { word, find: this.add(answer, keepsPlace ? answer.path : path) };
  }

  /** In a word-find, the CAKE of CUPCAKE counts, but is marked where CAKE has its own place. */
  isInsideWord(path) {
    const holds = (other) => other.length > path.length && path.every((at) => other.includes(at));
    const { isStraight, kind, scoring } = this.puzzle;
    const isWordFind = isStraight && kind === "word-bank" && !scoring;
    return isWordFind && this.required.some((answer) => holds(answer.path));
  }

  add(answer, path) {
    const find = { ...answer, path, points: pointsAlong(this.puzzle, answer, path) };
    this.found.set(answer.word, find);
    return find;
  }

  /** The word that is being given away, if any, with the `letters` and `tiles` given so far. */
  get hint() {
    const word = this.hinted.find((each) => this.byWord.has(each) && !this.found.has(each));
    if (!word) return undefined;
    const { letters, path } = this.byWord.get(word);
    const steps = this.hinted.filter((each) => each === word).length;
    const tiles = this.puzzle.kind === "tiling" ? path : path.slice(0, steps);
    const spellings = spellingsFor(tilesAlong(this.puzzle, path), letters).slice(0, tiles.length);
    const given = sum(spellings.map((spelling) => spelling.letters.length));
    return { word, tiles, letters: letters.slice(0, given), left: letters.length - given };
  }

  /** Only in a tiling must a hint be earned, and only while there are extra words to earn it with. */
  get extrasUntilHint() {
    if (this.puzzle.kind !== "tiling") return 0;
    const needed = Math.min(EXTRAS_FOR_A_HINT * (this.hinted.length + 1), this.bonus.length);
    return Math.max(0, needed - this.foundAmong(this.bonus).length);
  }

  /** Gives away a theme word's tiles, the spangram's last, or one more letter of a shortest word. */
  takeHint() {
    const isTiling = this.puzzle.kind === "tiling";
    const rank = ({ role, letters }) => (isTiling ? +(role === "spangram") : letters.length);
    const [easiest] = this.missingAmong(this.required).sort((one, other) => rank(one) - rank(other));
    this.hinted.push((this.hint ?? easiest).word);
  }
}

/** Drops the signs that a listed word such as don't may be typed with. */
function withoutSigns(text) {
  return text.replace(/['‘’`´.‐‑–]/g, "");
}

/** Whether a game's progress holds anything that the player would lose. */
function isBegun({ found, hinted, ending }) {
  return listOrEmpty(found).length + listOrEmpty(hinted).length > 0 || Boolean(ending);
}

function listOrEmpty(value) {
  return Array.isArray(value) ? value : [];
}

/** Returns the answers. A role is plain, theme, spangram or bonus. A secret word's is bonus. */
function answersOf(puzzle) {
  const clues = new Map(puzzle.clues.map(([word, clue, lengths]) => [word, { clue, lengths }]));
  const secret = new Set(puzzle.secret);
  return JSON.parse(puzzle.answers).map(([word, role, points, path, written = word]) => {
    const isSecret = secret.has(word);
    return { word, letters: lettersOf(word), role, points, path, written, isSecret, ...clues.get(word) };
  });
}

/** Scores a path as the engine's `Breakdown.points` does. Without `scoring`, all score alike. */
function pointsAlong(puzzle, answer, path) {
  if (!puzzle.scoring || answer.role === "bonus") return answer.points;
  const tiles = tilesAlong(puzzle, path);
  const values = spellingsFor(tiles, answer.letters).map(({ value }) => value);
  const forLength = (table) => table[Math.min(answer.letters.length, table.length) - 1];

  const [numerator, denominator] = forLength(puzzle.scoring.lengthFactors).map(BigInt);
  let product = BigInt(sum(tiles.map((tile, at) => values[at] * (tile.letterMultiplier ?? 1))));
  for (const tile of tiles) product *= BigInt(tile.wordMultiplier ?? 1);
  return Number((product * numerator) / denominator) + forLength(puzzle.scoring.lengthPoints);
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
