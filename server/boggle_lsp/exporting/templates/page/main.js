// Starts the page: unpacks its puzzles, and connects its controls and the clock to them.

const TICK_MILLISECONDS = 250;

/** Returns the JSON that page.py has compressed, and written in base 32. */
function unpack({ packed, digits }) {
  const values = [];
  for (let value = 0; value < digits.length; value++) values[digits.charCodeAt(value)] = value;
  const bytes = new Uint8Array(Math.floor((packed.length * 5) / 8));
  for (let at = 0, bits = 0, count = 0, written = 0; at < packed.length; at++) {
    bits = (bits << 5) | values[packed.charCodeAt(at)];
    count += 5;
    if (count >= 8) bytes[written++] = bits >> (count -= 8);
  }
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Opens a question in the other half of the window, so that a second tap on its button cannot answer it. */
function askAwayFrom(button, dialog) {
  const { top, height } = button.getBoundingClientRect();
  dialog.dataset.edge = top + height / 2 < window.innerHeight / 2 ? "bottom" : "top";
  dialog.showModal();
}

function listenToControls(pack, table, menu) {
  /** The timer of the game that will replace this one, if the player agrees to that. */
  let nextTimer = 0;
  function askToErase(control, seconds) {
    nextTimer = seconds;
    byId("timer-restarts").hidden = control !== byId("timer");
    askAwayFrom(control, byId("confirm-again"));
  }

  function goTo(puzzle) {
    menu.goTo(puzzle);
    table.focus();
  }

  const clicks = {
    enter: () => table.play(),
    clear: () => table.trace([]),
    turn: () => table.turn(),
    start: () => table.start(),
    hint: () => table.takeHint(),
    finish: ({ target }) => askAwayFrom(target, byId("confirm")),
    "give-up": () => table.giveUp(),
    again: ({ target }) => askToErase(target, table.game.timerSeconds),
    erase: () => {
      table.restart(nextTimer);
      table.focus();
    },
    share: () => copyResult(resultText(table.game, pack, menu.address)),
    next: () => goTo(pack.after(menu.current)),
    newest: ({ target }) => target.matches("button") && goTo(pack.first),
    help: showHelp,
    words: ({ target }) => {
      const chip = target.closest("[data-word]");
      if (chip) table.reveal(chip.dataset.word);
    },
  };
  for (const button of document.querySelectorAll("dialog button")) {
    button.addEventListener("click", () => button.closest("dialog").close());
  }
  for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", act);
  // A click on these leaves the focus where it is, so that Enter still plays the word.
  for (const id of ["turn", "hint"]) {
    byId(id).addEventListener("mousedown", (event) => event.preventDefault());
  }

  byId("timer").addEventListener("change", ({ target }) => {
    const seconds = Number(target.value);
    target.value = table.game.timerSeconds;
    if (seconds === 0) table.removeTimer();
    else if (isBegun(table.game.progress())) askToErase(target, seconds);
    else table.restart(seconds);
  });
  byId("pack").addEventListener("change", ({ target }) => menu.goTo(pack.puzzles[target.value - 1]));
  byId("board").addEventListener("animationend", ({ currentTarget }) => {
    delete currentTarget.dataset.animation;
  });
}

async function startPage() {
  const data = JSON.parse(byId("data").textContent);
  const unpacked = await unpack(data);
  const pack = new Pack(data.puzzles.map((listed, at) => ({ ...listed, ...unpacked[at], number: at + 1 })));
  const table = new Table(data, () => {
    pack.note(table.game.puzzle, table.game.progress());
    menu.show();
  });
  const menu = new Menu(pack, table);
  menu.openByAddress();

  listenToControls(pack, table, menu);
  listenToPointer(byId("board"), table);
  listenToKeys(byId("board"), byId("word"), table);
  for (const move of ["popstate", "hashchange"]) window.addEventListener(move, () => menu.openByAddress());
  window.addEventListener("storage", ({ key }) => {
    const puzzle = pack.puzzles.find((each) => storageKey(each) === key);
    if (!puzzle) return;
    pack.note(puzzle, loadProgress(puzzle));
    if (puzzle.id === menu.current?.id) table.catchUp();
    menu.show();
  });

  function tick(wasInView) {
    table.tick(wasInView);
    if (!document.hidden) menu.watchDate();
  }
  document.addEventListener("visibilitychange", () => tick(false));
  setInterval(() => tick(!document.hidden), TICK_MILLISECONDS);
}

if (window.DecompressionStream) startPage();
else byId("too-old").hidden = false;
