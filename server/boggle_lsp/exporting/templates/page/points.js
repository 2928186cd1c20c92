// What an answer is worth along the path that the player took.

/** Follows `Breakdown.points` of the engine. Without `puzzle.scoring`, all paths score alike. */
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
