// Shows how a game stands: the counts, the clock, the buttons that apply, and the ending.

const LAST_SECONDS = 10;

function showHeading(puzzle) {
  document.title = puzzle.title;
  byId("title").textContent = puzzle.title;
  byId("clue").textContent = puzzle.clue || taskSentence(puzzle);
  byId("clue").classList.toggle("own", Boolean(puzzle.clue));
  byId("author").textContent = puzzle.author && tr("by {author}", puzzle);
  byId("rules").textContent = puzzle.rules;
  byId("scores").textContent = puzzle.scores;
  byId("title").lang = puzzle.hasOwnTitle ? puzzle.language : puzzle.rulesLanguage;
  byId("clue").lang = puzzle.clue ? puzzle.language : LANGUAGE;
  byId("rules").lang = byId("scores").lang = puzzle.rulesLanguage;
  document.body.classList.toggle("lower-case", puzzle.isLowerCase);
  document.body.dataset.kind = puzzle.kind;
  document.body.classList.toggle("straight", puzzle.isStraight);
  document.body.classList.toggle("wraps", puzzle.wraps);
  document.body.style.setProperty("--columns", puzzle.width);
  document.body.style.setProperty("--rows", puzzle.height);

  // To type a word of the bank would be to find it without looking.
  const mayType = puzzle.kind !== "word-bank";
  byId("word").disabled = !mayType;
  byId("word").placeholder = mayType ? tr("Trace or type a word") : tr("Trace a word");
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
  byId("bonus-name").textContent = puzzle.kind === "tiling" ? tr("Extra") : tr("Bonus");
  byId("bonus").parentNode.hidden = game.bonus.length === 0;
  document.body.classList.toggle("has-bonus", game.bonus.length > 0 && puzzle.kind !== "tiling");
  byId("secret-found").textContent = numeral(game.foundAmong(game.secret).length);
  byId("secret").textContent = numeral(game.secret.length);
  byId("secret").closest("div").hidden = game.secret.length === 0;
  document.body.classList.toggle("has-secret", game.secret.length > 0);
  byId("finish").classList.toggle("main", game.lacksOnlySecrets);
  byId("progress").max = required.length;
  byId("progress").value = found;

  const toGo = game.extrasUntilHint;
  byId("hint").hidden = puzzle.kind !== "tiling";
  byId("hint").disabled = toGo > 0 || Boolean(game.hint);
  byId("hint").textContent = toGo > 0 ? tr("Hint in {toGo}", { toGo }) : tr("Hint");
  byId("timer").value = game.timerSeconds;
  showClock(game);

  document.body.dataset.ending = ending ?? "";
  for (const id of ["entry", "actions"]) byId(id).hidden = Boolean(ending);
  for (const id of ["ending", "afterwards"]) byId(id).hidden = !ending;
  byId("headline").textContent = ending ? headline(game) : "";
  byId("summary").textContent = ending ? endingSentence(game) : "";
  const message = ending ? game.hiddenMessage.text : "";
  const shown = htmlElement("bdi", { lang: puzzle.language }, message);
  byId("hidden-message").lastChild.replaceWith(shown);
  byId("hidden-message").hidden = !message;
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
