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
    const [text, tiles] = unscramble(puzzle.message);
    this.hiddenMessage = { text, tiles };

    /** Each word that was found, in that order, as its answer with the path and points it got. */
    this.found = new Map();
    for (const { word, path } of listOrEmpty(saved.found).filter(Boolean)) {
      const answer = this.byWord.get(word);
      if (answer && this.answersAlong(listOrEmpty(path), [answer]).length) this.add(answer, path);
    }
    this.hinted = listOrEmpty(saved.hinted).filter((word) => this.byWord.has(word));
    // Release 0.2.0 ended a game without its secret words, and such a game stays ended.
    this.gaveUp = saved.gaveUp === true || (saved.ending === "solved" && this.lacksOnlySecrets);
    /** The timer's length, which is 0 without a timer, and how much of it has run. */
    this.timerSeconds = Number(saved.timerSeconds) || 0;
    this.usedSeconds = Number(saved.usedSeconds) || 0;
  }

  progress() {
    const found = Array.from(this.found.values(), ({ word, path }) => ({ word, path }));
    const { hinted, gaveUp, timerSeconds, usedSeconds } = this;
    return { found, hinted, gaveUp, timerSeconds, usedSeconds, ending: this.ending };
  }

  /** How the game ended, or null. Secret words keep it going, but it is solved without them. */
  get ending() {
    const isOutOfTime = this.timerSeconds && this.secondsLeft === 0;
    const stop = this.gaveUp ? "gave-up" : isOutOfTime ? "out-of-time" : null;
    if (!this.hasAll(this.required)) return stop;
    return stop || this.hasAll(this.secret) ? "solved" : null;
  }

  get lacksOnlySecrets() {
    return this.hasAll(this.required) && !this.hasAll(this.secret);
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

  /** The theme word whose tiles are given away just now, if any. */
  get hint() {
    return this.missingAmong(this.required).find(({ word }) => this.hinted.includes(word));
  }

  /** A hint is free once the board has no more extra words to earn it with. */
  get extrasUntilHint() {
    const needed = Math.min(EXTRAS_FOR_A_HINT * (this.hinted.length + 1), this.bonus.length);
    return Math.max(0, needed - this.foundAmong(this.bonus).length);
  }

  /** Gives away the tiles of a theme word. The spangram is kept for last. */
  takeHint() {
    const missing = this.missingAmong(this.required);
    this.hinted.push((missing.find(({ role }) => role !== "spangram") ?? missing[0]).word);
  }
}

/** Drops the signs that a listed word such as don't may be typed with. */
function withoutSigns(text) {
  return text.replace(/['‘’`´.‐‑–]/g, "");
}

function listOrEmpty(value) {
  return Array.isArray(value) ? value : [];
}

/** Returns the answers. A role is plain, theme, spangram or bonus. A secret word's is bonus. */
function answersOf(puzzle) {
  const clues = new Map(unscramble(puzzle.clues));
  const secret = new Set(unscramble(puzzle.secret));
  return unscramble(puzzle.answers).map(([word, role, points, path, written = word]) => {
    const answer = { word, letters: lettersOf(word), role, points, path, written };
    return { ...answer, clue: clues.get(word), isSecret: secret.has(word) };
  });
}

/** Returns the rows that page.py has scrambled, so that nobody sees them by chance. */
function unscramble([seed, ...numbers]) {
  const bytes = new DataView(new ArrayBuffer(4 * numbers.length));
  let key = seed;
  numbers.forEach((number, place) => {
    key = (Math.imul(key, 1664525) + 1013904223) >>> 0;
    bytes.setUint32(4 * place, number ^ key);
  });
  return JSON.parse(new TextDecoder().decode(bytes));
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
