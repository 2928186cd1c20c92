// Counts the required words still to find that start at each tile, and that use it, by any path.

/** Wildcards and equal letters can give a word countless paths, so the search has limits. */
const STEPS_AT_A_TIME = 300_000;
const STEPS_FOR_A_WORD = 3_000_000;
const STEPS_FOR_A_GAME = 300_000_000;

class TileCounts {
  constructor(game) {
    const { tiles, directions, isStraight } = game.puzzle;
    this.game = game;
    /** The counts by tile, or null once a limit is reached. They are right when `update` says so. */
    this.totals = { starts: tiles.map(() => 0), uses: tiles.map(() => 0) };
    this.counted = new Set();
    this.steps = 0;

    // A bending word has one table of each tile's neighbours, and a straight one has one a direction.
    const ways = directions.filter(({ holdsWords }) => holdsWords);
    const table = (some) =>
      tiles.map((_, index) => some.map(({ next }) => next[index]).filter((other) => other !== null));
    this.neighbourTables = isStraight ? ways.map((way) => table([way])) : [table(ways)];
    this.tilesByLetter = new Map();
  }

  /** Adds the words to find, and takes off the found ones. Returns false if more work is left. */
  update() {
    const pauseAt = this.steps + STEPS_AT_A_TIME;
    for (const answer of this.totals ? this.game.required : []) {
      const isFound = this.game.found.has(answer.word);
      if (isFound !== this.counted.has(answer)) continue;
      if (this.steps > pauseAt) return false;
      const reach = this.reachOf(answer.letters);
      if (!reach) {
        this.totals = null;
        break;
      }
      for (const kind of ["starts", "uses"]) {
        for (const index of reach[kind]) this.totals[kind][index] += isFound ? -1 : 1;
      }
      if (!this.counted.delete(answer)) this.counted.add(answer);
    }
    return true;
  }

  /** Returns the tiles that a word's paths start at and use, or null if that takes too long. */
  reachOf(letters) {
    const limit = Math.min(this.steps + STEPS_FOR_A_WORD, STEPS_FOR_A_GAME);
    const reach = { starts: new Set(), uses: new Set() };
    // One path through each tile is enough, so no search tries them all.
    for (const neighbours of this.neighbourTables) {
      for (const stop of this.stopsOf(letters, neighbours)) {
        if (reach[stop.place === 0 ? "starts" : "uses"].has(stop.index)) continue;
        const path = this.pathThrough(stop, limit);
        if (this.steps > limit) return null;
        if (path) reach.starts.add(path[0]);
        for (const index of path ?? []) reach.uses.add(index);
      }
    }
    return reach;
  }

  /**
   * Returns the stops that a word could make if it might use a tile twice, its first ones first.
   * A stop is a tile at a place of the word, with the stops that may come before and after it.
   */
  stopsOf(letters, neighbours) {
    const { tiles } = this.game.puzzle;
    const known = new Map();
    const stopAt = (index, place) => {
      this.steps++;
      if (!this.tilesWith(letters[place]).has(index)) return null;
      const key = place * tiles.length + index;
      if (known.has(key)) return known.get(key);
      const spelling = spellingAt(tiles[index], letters, place);
      if (!spelling) return null;
      const end = place + spelling.letters.length;
      const after = end < letters.length ? neighbours[index].map((next) => stopAt(next, end)) : [];
      const stop = { index, place, before: [], after: after.filter(Boolean) };
      for (const next of stop.after) next.before.push(stop);
      known.set(key, stop.after.length > 0 || end === letters.length ? stop : null);
      return known.get(key);
    };
    for (const index of this.tilesWith(letters[0])) stopAt(index, 0);
    return [...known.values()].filter(Boolean).sort((one, other) => one.place - other.place);
  }

  /** Returns the tiles with a spelling that starts with a letter. */
  tilesWith(letter) {
    if (!this.tilesByLetter.has(letter)) {
      const { tiles } = this.game.puzzle;
      const fits = ({ isWildcard, spellings }) =>
        isWildcard || spellings.some(({ letters }) => letters[0] === letter);
      this.tilesByLetter.set(letter, new Set([...tiles.keys()].filter((index) => fits(tiles[index]))));
    }
    return this.tilesByLetter.get(letter);
  }

  /** Returns a path through a stop that uses no tile twice, or null. It goes back, and then on. */
  pathThrough(middle, limit) {
    const path = [middle.index];
    const extend = (stop, side) => {
      const isBack = side === "before";
      if (stop[side].length === 0) return !isBack || extend(middle, "after");
      for (const next of stop[side]) {
        if (++this.steps > limit) return false;
        if (path.includes(next.index)) continue;
        path[isBack ? "unshift" : "push"](next.index);
        if (extend(next, side)) return true;
        path[isBack ? "shift" : "pop"]();
      }
      return false;
    };
    return extend(middle, "before") ? path : null;
  }
}
