// Shows how a game stands: the counts, the clock, the buttons that apply, and the ending.

const LAST_SECONDS = 10;

function showHeading(puzzle) {
  document.title = puzzle.title;
  byId("title").textContent = puzzle.title;
  byId("clue").textContent = puzzle.clue || taskSentence(puzzle);
  byId("clue").classList.toggle("own", Boolean(puzzle.clue));
  byId("author").textContent = puzzle.author && `by ${puzzle.author}`;
  byId("rules").textContent = puzzle.rules;
  byId("scores").textContent = puzzle.scores;
  document.body.dataset.kind = puzzle.kind;
  document.body.classList.toggle("straight", puzzle.isStraight);
  document.body.classList.toggle("wraps", puzzle.wraps);
  document.body.style.setProperty("--columns", puzzle.width);
  document.body.style.setProperty("--rows", puzzle.height);

  // To type a word of the bank would be to find it without looking.
  const mayType = puzzle.kind !== "word-bank";
  byId("word").disabled = !mayType;
  byId("word").placeholder = mayType ? "Trace or type a word" : "Trace a word";
  byId("word").lang = puzzle.language;
}

function showStatus(game) {
  const { puzzle, required, ending } = game;
  const found = game.foundAmong(required).length;
  byId("found").textContent = numeral(found);
  byId("sought").textContent = numeral(required.length);
  byId("points").textContent = numeral(game.points);
  byId("points").parentNode.hidden = !puzzle.showsPoints;
  byId("bonus").textContent = numeral(game.foundAmong(game.bonus).length);
  byId("bonus-name").textContent = puzzle.kind === "tiling" ? "Extra" : "Bonus";
  byId("bonus").parentNode.hidden = game.bonus.length === 0;
  document.body.classList.toggle("has-bonus", game.bonus.length > 0 && puzzle.kind !== "tiling");
  byId("progress").max = required.length;
  byId("progress").value = found;

  const toGo = game.extrasUntilHint;
  byId("hint").hidden = puzzle.kind !== "tiling";
  byId("hint").disabled = toGo > 0 || Boolean(game.hint);
  byId("hint").textContent = toGo > 0 ? `Hint in ${toGo}` : "Hint";
  byId("timer").value = game.timerSeconds;
  showClock(game);

  document.body.dataset.ending = ending ?? "";
  for (const id of ["entry", "actions"]) byId(id).hidden = Boolean(ending);
  for (const id of ["ending", "afterwards"]) byId(id).hidden = !ending;
  byId("headline").textContent = ending ? HEADLINES[ending] : "";
  byId("summary").textContent = ending ? endingSentence(game) : "";
  byId("words").replaceChildren(...wordSections(game));
}

function showClock(game) {
  byId("clock").parentNode.hidden = !game.timerSeconds;
  byId("clock").textContent = clockText(game.secondsLeft);
  byId("clock").classList.toggle("urgent", game.secondsLeft <= LAST_SECONDS && !game.ending);
}

/** Shows a sentence above the board, which screen readers also say. */
function say(sentence, mood = "") {
  const shown = sentence ? [htmlElement("span", { "data-mood": mood }, sentence)] : [];
  byId("message").replaceChildren(...shown);
}

/** Says something to screen readers alone. */
function announce(sentence) {
  byId("announcement").textContent = sentence;
}
