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
  byId("word").placeholder = mayType(puzzle) ? tr("Trace or type a word") : tr("Trace a word");
  byId("word").lang = puzzle.language;
}

/** To type a word of the bank would be to find it without looking. */
function mayType(puzzle) {
  return puzzle.kind !== "word-bank";
}

/** Opens the help, which also has the whole of any heading that the page has cut short. */
function showHelp() {
  const isCut = (part) => part.scrollHeight > part.clientHeight + 4;
  const cut = ["title", "author", "clue"].map(byId).filter(isCut);
  const whole = cut.map(({ lang, textContent }) => htmlElement("p", { lang, dir: "auto" }, textContent));
  byId("cut-short").replaceChildren(...whole);
  byId("instructions").showModal();
}

/** `isCovered` says whether a timed game is waiting for its player to start it. */
function showStatus(game, isCovered) {
  const { puzzle, required, ending, isOver } = game;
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
  byId("hint").hidden = puzzle.kind === "word-bank" || Boolean(ending);
  byId("hint").classList.toggle("main", puzzle.kind === "tiling");
  byId("hint").disabled = isCovered || toGo > 0 || game.hint?.left === 0;
  byId("hint").textContent = toGo > 0 ? tr("Hint in {toGo}", { toGo }) : tr("Hint");
  byId("timer").value = game.timerSeconds;
  byId("timer").hidden = Boolean(ending);
  showClock(game);

  const isPaused = game.usedSeconds > 0;
  const time = clockText(game.secondsLeft);
  document.body.classList.toggle("covered", isCovered);
  byId("cover").hidden = !isCovered;
  byId("time-allowed").textContent = isPaused ? tr("{time} left", { time }) : tr("You have {time}.", { time });
  byId("start").textContent = isPaused ? tr("Resume") : tr("Start");
  byId("word").disabled = isCovered || !mayType(puzzle);
  byId("turn").disabled = isCovered;
  byId("words").hidden = isCovered && game.found.size === 0;

  document.body.dataset.ending = ending ?? "";
  document.body.classList.toggle("over", isOver);
  for (const id of ["entry", "turn", "actions"]) byId(id).hidden = isOver;
  for (const id of ["ending", "afterwards"]) byId(id).hidden = !ending;
  byId("share").textContent = tr("Copy result");
  const count = game.answers.length - game.found.size;
  byId("plays-on").hidden = !ending || isOver;
  byId("plays-on").textContent = tr("Play on for one more word.", "Play on for {count} more words.", { count });
  byId("headline").textContent = ending ? headline(game) : "";
  byId("summary").textContent = ending ? endingSentence(game) : "";
  const message = ending ? puzzle.message.text : "";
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
