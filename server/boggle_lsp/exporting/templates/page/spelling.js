// Letters: how typed text is spelled in tiles, and what tiles spell.

/** One letter with its marks. Catalan L·L and Breton C’H are one letter each. */
const LETTER = /\p{L}(?:[·’]\p{L})?\p{M}*|./gu;

function lettersOf(word) {
  return word.match(LETTER) ?? [];
}

/** Spells typed text in tiles, by the tables of the puzzle's language. */
function spellTyped(text, { capitals, folds }) {
  const joined = text.normalize("NFC").replace(/[\s\p{Cf}-]/gu, "");
  const inCapitals = replaceEach(joined, capitals).toUpperCase().normalize("NFC");
  return replaceEach(inCapitals, folds);
}

/** Replaces pieces of text in one pass. Of the pairs that fit at a place, the first is taken. */
function replaceEach(text, pairs) {
  let replaced = "";
  for (let place = 0; place < text.length; ) {
    const pair = pairs.find(([written]) => text.startsWith(written, place));
    replaced += pair ? pair[1] : text[place];
    place += pair ? pair[0].length : 1;
  }
  return replaced;
}

/** Returns the spelling, as `{letters, value}`, with which a tile goes on at `place` of a word. */
function spellingAt(tile, letters, place) {
  if (tile.onlyStarts && place > 0) return undefined;
  return tile.spellings.find((spelling) => {
    const end = place + spelling.letters.length;
    const endsWell = tile.onlyEnds ? end === letters.length : end <= letters.length;
    const isSpelled = spelling.letters.every((letter, at) => letter === letters[place + at]);
    return endsWell && (tile.isWildcard || isSpelled);
  });
}

/** Returns the spelling that each tile uses for a word, or null if the tiles do not spell it. */
function spellingsFor(tiles, letters) {
  const used = [];
  let place = 0;
  for (const tile of tiles) {
    const spelling = spellingAt(tile, letters, place);
    if (!spelling) return null;
    used.push(spelling);
    place += spelling.letters.length;
  }
  return place === letters.length ? used : null;
}

/** Returns what tiles show, such as CAT, C?T or C(A/O)T. */
function textOf(tiles) {
  const texts = tiles.map((tile) => {
    const choices = tile.spellings.map((spelling) => spelling.letters.join(""));
    return choices.length > 1 ? `(${choices.join("/")})` : choices[0];
  });
  return texts.join("");
}

/** Returns the most letters that tiles can spell. */
function mostLetters(tiles) {
  const longest = (tile) => Math.max(...tile.spellings.map(({ letters }) => letters.length));
  return sum(tiles.map(longest));
}
