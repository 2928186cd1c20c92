// The puzzle that is being played: it takes the player's moves, and keeps the page in step.

const VERDICT_MILLISECONDS = 550;

class Table {
  /** `data` is what page.py has written, and `onChange` is told whenever a game moves on. */
  constructor(data, onChange) {
    this.data = data;
    this.onChange = onChange;
  }

  /** Lays out a puzzle of the pack, as the player last left it. */
  open(number) {
    const puzzle = this.data.puzzles[number];
    const svg = byId(`board-${number}`).content.firstElementChild.cloneNode(true);
    svg.setAttribute("lang", puzzle.language);
    byId("board").replaceChildren(svg);
    this.number = number;
    this.board = new BoardView(svg, puzzle, this.data.cell);
    showHeading(puzzle);
    this.resume(loadProgress(puzzle));
  }

  resume(progress) {
    this.game = new Game(this.data.puzzles[this.number], progress);
    this.trace([]);
    say("");
    this.show();
  }

  /** Takes over what another tab has saved, which the next save here would otherwise undo. */
  catchUp() {
    const saved = loadProgress(this.game.puzzle);
    const butForTime = (progress) => JSON.stringify({ ...progress, usedSeconds: 0 });
    if (butForTime(saved) !== butForTime(this.game.progress())) this.resume(saved);
    else this.game.usedSeconds = saved.usedSeconds;
  }

  /** Shows the tiles that the player has traced so far. */
  trace(path) {
    const { game } = this;
    const text = textOf(tilesAlong(game.puzzle, path));
    this.path = path;
    byId("word").value = text;
    announce(text);
    // Where the words are a riddle, the colour must not give one away.
    const isRiddle = game.puzzle.kind !== "all-words" && game.puzzle.bank !== "words";
    const isWord = !isRiddle && game.spellsNewWord(path);
    this.light(path, isWord ? "good" : "tracing");
  }

  /** Acts on what `afterPicking` returns. */
  follow({ path, isFinished }) {
    this.trace(path);
    if (isFinished) this.play();
  }

  get typed() {
    return spellTyped(byId("word").value, this.data.typing[this.game.puzzle.typing]);
  }

  showTyped() {
    this.path = [];
    this.light(pathSpelling(this.game.puzzle, this.typed) ?? [], "tracing");
  }

  light(path, mood) {
    clearTimeout(this.fading);
    this.board.showPath(path, mood);
    byId("entry").dataset.mood = byId("word").value ? mood : "";
  }

  /** Plays the traced path, or else the typed word. */
  play() {
    const { game, path, typed } = this;
    if (game.ending || !typed) return;
    const verdict = path.length > 0 ? game.tryPath(path) : game.tryWord(typed);
    const mood = moodOf(verdict);
    this.trace([]);
    this.light(verdict.find?.path ?? path, mood);
    this.fading = setTimeout(() => this.light([], mood), VERDICT_MILLISECONDS);
    say(verdictSentence(game, verdict), mood);
    if (!verdict.find) return;
    this.commit();
    if (verdict.find.isSecret) animate(byId("board"), "celebrate");
    animate(byId("words").querySelector(`[data-word="${CSS.escape(verdict.word)}"]`), "arrive");
  }

  /** Shows where a word of the lists runs. */
  reveal(word) {
    const { path } = this.game.found.get(word) ?? this.game.byWord.get(word);
    const places = path.map((index) => placeOf(this.game.puzzle, index));
    this.trace([]);
    this.light(path, "tracing");
    const spoken = ({ row, column }) =>
      tr("row {row} column {column}", { row: row + 1, column: column + 1 });
    announce(places.map(spoken).join(", "));
    byId("board").scrollIntoView({ block: "nearest" });
  }

  takeHint() {
    this.game.takeHint();
    say(tr("The ringed letters make a theme word."));
    this.commit();
    this.board.focus(Math.min(...this.game.hint.path));
  }

  /** Starts a countdown from now, or stops it for 0. The words that were found stay. */
  setTimer(seconds) {
    this.game.timerSeconds = seconds;
    this.game.usedSeconds = 0;
    this.commit();
  }

  tick(seconds) {
    const { game } = this;
    if (!game.timerSeconds || game.ending) return;
    const shown = Math.ceil(game.secondsLeft);
    game.usedSeconds += seconds;
    if (game.ending) {
      this.trace([]);
      this.commit();
    } else if (Math.ceil(game.secondsLeft) !== shown) {
      if (shown === LAST_SECONDS + 1) announce(tr("{left} seconds left", { left: LAST_SECONDS }));
      showClock(game);
      this.save();
    }
  }

  giveUp() {
    this.game.gaveUp = true;
    this.trace([]);
    this.commit();
  }

  playAgain() {
    this.resume({ timerSeconds: this.game.timerSeconds });
    this.save();
    this.board.focus(0);
  }

  /** Saves and shows a change to the game. */
  commit() {
    this.save();
    this.show();
    if (!this.game.ending) return;
    byId("confirm").close();
    byId("ending").focus({ preventScroll: true });
    window.scrollTo(0, 0);
    if (this.game.ending === "solved") animate(byId("board"), "celebrate");
  }

  save() {
    byId("unsaved").hidden = saveProgress(this.game.puzzle, this.game.progress());
  }

  show() {
    const { game } = this;
    const staying = game.puzzle.kind === "all-words" ? [] : [...game.required, ...game.secret];
    const shown = [...(game.ending ? game.missingAmong(staying) : []), ...game.foundAmong(staying)];
    const marks = shown.map((answer) => {
      const { word, path } = game.found.get(answer.word) ?? answer;
      return { word, path, look: lookOf(game, answer) };
    });
    const { text, tiles } = game.hiddenMessage;
    if (game.ending) marks.push(...tiles.map((at) => ({ word: text, path: [at], look: "message" })));
    this.board.showMarks(marks, game.ending ? [] : (game.hint?.path ?? []));
    showStatus(game);
    this.onChange();
  }
}
