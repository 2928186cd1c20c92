// The puzzle that is being played: it takes the player's moves, and keeps the page in step.

const VERDICT_MILLISECONDS = 550;

class Table {
  /** `data` is what page.py has written, and `onChange` is told when a game is opened or saved. */
  constructor(data, onChange) {
    this.data = data;
    this.onChange = onChange;
    /** The game on the table. There is none before a series begins. */
    this.game = null;
    /** When the timer was last looked at, or null until the player starts it. */
    this.lastTick = null;
  }

  /** Lays out a puzzle, as the player last left it. */
  open(puzzle) {
    this.board = new BoardView(byId("board"), puzzle, this.data.cell);
    this.lastTick = null;
    showHeading(puzzle);
    this.resume(puzzle, loadProgress(puzzle));
  }

  resume(puzzle, progress) {
    this.game = new Game(puzzle, progress);
    this.counts = puzzle.kind === "all-words" ? new TileCounts(this.game) : null;
    this.trace([]);
    say("");
    this.show();
    this.onChange();
  }

  /** Takes over what another tab has saved, which the next save here would otherwise undo. */
  catchUp() {
    const { game } = this;
    const saved = loadProgress(game.puzzle);
    const butForTime = (progress) => JSON.stringify({ ...progress, usedSeconds: 0 });
    if (butForTime(saved) === butForTime(game.progress()) && saved.usedSeconds > 0) {
      game.usedSeconds = saved.usedSeconds;
      if (this.isCovered) showStatus(game, true);
    } else {
      if (!saved.usedSeconds) this.lastTick = null;
      this.resume(game.puzzle, saved);
    }
  }

  /** Whether the board is hidden until the player starts the timer. */
  get isCovered() {
    return this.game.timerSeconds > 0 && !this.game.ending && this.lastTick === null;
  }

  get canPlay() {
    return this.game !== null && !this.game.isOver && !this.isCovered;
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
    if (!this.canPlay || !typed) return;
    const { ending, isSolved } = game;
    const verdict = path.length > 0 ? game.tryPath(path) : game.tryWord(typed);
    const mood = moodOf(verdict);
    this.trace([]);
    this.light(verdict.find?.path ?? path, mood);
    this.fading = setTimeout(() => this.light([], mood), VERDICT_MILLISECONDS);
    say(verdictSentence(game, verdict), mood);
    if (!verdict.find) return;
    if (game.isSolved && !isSolved) game.solvedOn = [...new Set([...game.solvedOn, localDate()])];
    this.commit();
    if (game.ending && (!ending || game.isOver)) this.end();
    if (verdict.find.isSecret) animate(byId("board"), "celebrate");
    animate(byId("words").querySelector(`[data-word="${CSS.escape(verdict.word)}"]`), "arrive");
  }

  /** Shows where a word of the lists runs. */
  reveal(word) {
    const { path } = this.game.found.get(word) ?? this.game.byWord.get(word);
    const places = path.map((index) => this.board.seenPlace(index));
    this.trace([]);
    this.light(path, "tracing");
    const spoken = ({ row, column }) =>
      tr("row {row} column {column}", { row: row + 1, column: column + 1 });
    announce(places.map(spoken).join(", "));
  }

  turn() {
    this.board.turn();
    announce(tr("Turned by {degrees} degrees", { degrees: 90 * this.board.seen.turns }));
  }

  takeHint() {
    const { game } = this;
    game.takeHint();
    say(hintSentence(game));
    this.commit();
    // The button is now disabled, and would lose the focus.
    if (game.hint.left === 0) this.board.focus(Math.min(...game.hint.tiles));
  }

  /** Uncovers the board, and sets the timer going. */
  start() {
    this.lastTick = performance.now();
    this.show();
    this.board.focus();
  }

  removeTimer() {
    this.game.timerSeconds = this.game.usedSeconds = 0;
    this.commit();
  }

  /** Takes the time since the last tick off the clock, if the player had the page in view. */
  tick(wasInView) {
    const { game, lastTick } = this;
    if (lastTick === null) return;
    this.lastTick = performance.now();
    if (!wasInView || !game?.timerSeconds || game.ending) return;
    const shown = Math.ceil(game.secondsLeft);
    game.usedSeconds += (this.lastTick - lastTick) / 1000;
    if (game.ending) this.stop();
    else if (Math.ceil(game.secondsLeft) !== shown) {
      if (shown === LAST_SECONDS + 1) announce(tr("{left} seconds left", { left: LAST_SECONDS }));
      showClock(game);
      this.save();
    }
  }

  giveUp() {
    this.game.gaveUp = true;
    this.stop();
  }

  stop() {
    this.trace([]);
    this.commit();
    this.end();
  }

  /** Takes the player to the ending. */
  end() {
    for (const id of ["confirm", "confirm-again"]) byId(id).close();
    byId("ending").focus({ preventScroll: true });
    window.scrollTo(0, 0);
    if (this.game.ending === "solved") animate(byId("board"), "celebrate");
  }

  /** Erases the game, but not the streak. */
  restart(timerSeconds) {
    const { puzzle, solvedOn } = this.game;
    this.lastTick = null;
    this.resume(puzzle, { timerSeconds, solvedOn });
    this.save();
    window.scrollTo(0, 0);
  }

  /** Puts the focus where play begins. */
  focus() {
    if (this.isCovered) byId("start").focus();
    else this.board.focus();
  }

  /** Saves and shows a change to the game. */
  commit() {
    this.save();
    this.show();
  }

  save() {
    byId("unsaved").hidden = saveProgress(this.game.puzzle, this.game.progress());
    this.onChange();
  }

  show() {
    const { game } = this;
    const staying = game.puzzle.kind === "all-words" ? [] : [...game.required, ...game.secret];
    const shown = [...(game.isOver ? game.missingAmong(staying) : []), ...game.foundAmong(staying)];
    const marks = shown.map((answer) => {
      const { word, path } = game.found.get(answer.word) ?? answer;
      return { word, path, look: lookOf(game, answer) };
    });
    const { text, tiles } = game.puzzle.message;
    if (game.ending) marks.push(...tiles.map((at) => ({ word: text, path: [at], look: "message" })));
    this.board.showMarks(marks, game.isOver ? [] : (game.hint?.tiles ?? []));
    this.showCounts();
    showStatus(game, this.isCovered);
  }

  /** A board with very many words is counted a part at a time, between the player's moves. */
  showCounts() {
    clearTimeout(this.counting);
    // After the ending they would fade every tile, or stand for words that are listed anyway.
    const counts = this.game.ending ? null : this.counts;
    const isReady = counts?.update() ?? true;
    this.board.showCounts(isReady ? counts?.totals : null);
    if (!isReady) this.counting = setTimeout(() => this.showCounts());
  }
}
