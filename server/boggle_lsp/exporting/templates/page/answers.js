// Reads a puzzle's answers, which page_answers.py has scrambled so that nobody sees them by chance.

/** Returns the answers. The role of each is plain, theme, spangram or bonus. */
function unscrambleAnswers([seed, ...numbers]) {
  const bytes = new DataView(new ArrayBuffer(4 * numbers.length));
  let key = seed;
  numbers.forEach((number, place) => {
    key = (Math.imul(key, 1664525) + 1013904223) >>> 0;
    bytes.setUint32(4 * place, number ^ key);
  });
  const rows = JSON.parse(new TextDecoder().decode(bytes));
  return rows.map(([word, role, points, path, written = word]) => {
    return { word, letters: lettersOf(word), role, points, path, written };
  });
}
