// Starts the page: connects its controls and the clock to the table, and moves about a pack.

const TICK_MILLISECONDS = 250;

const data = JSON.parse(byId("data").textContent);
const table = new Table(data, showPack);

/** The address ends in the puzzle's number, so that a reload or a link comes back to it. */
function openByAddress() {
  const number = Number(location.hash.slice(1)) - 1;
  table.open(data.puzzles[number] ? number : 0);
}

function goToPuzzle(number) {
  table.open(number);
  location.hash = number + 1;
}

function showPack() {
  const options = data.puzzles.map((puzzle, number) => {
    const isSolved = loadProgress(puzzle).ending === "solved";
    return new Option(`${number + 1}. ${puzzle.title}${isSolved ? " ✓" : ""}`, number);
  });
  byId("pack").replaceChildren(...options);
  byId("pack").value = table.number;
  byId("pack").hidden = options.length === 1;
  byId("next").hidden = table.number === options.length - 1;
}

/** Opens a question in the other half of the window, so that a second tap on its button cannot answer it. */
function askAwayFrom(button, dialog) {
  const { top, height } = button.getBoundingClientRect();
  dialog.dataset.edge = top + height / 2 < window.innerHeight / 2 ? "bottom" : "top";
  dialog.showModal();
}

const clicks = {
  enter: () => table.play(),
  clear: () => table.trace([]),
  hint: () => table.takeHint(),
  finish: ({ target }) => askAwayFrom(target, byId("confirm")),
  "give-up": () => table.giveUp(),
  again: ({ target }) => askAwayFrom(target, byId("confirm-again")),
  erase: () => table.playAgain(),
  next: () => {
    goToPuzzle(table.number + 1);
    table.board.focus(0);
  },
  help: () => byId("instructions").showModal(),
  words: ({ target }) => {
    const chip = target.closest("[data-word]");
    if (chip) table.reveal(chip.dataset.word);
  },
};
for (const button of document.querySelectorAll("dialog button")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", act);
byId("timer").addEventListener("change", ({ target }) => table.setTimer(Number(target.value)));
byId("pack").addEventListener("change", ({ target }) => goToPuzzle(Number(target.value)));
byId("board").addEventListener("animationend", ({ currentTarget }) => {
  delete currentTarget.dataset.animation;
});
listenToPointer(byId("board"), table);
listenToKeys(byId("board"), byId("word"), table);

window.addEventListener("hashchange", () => {
  if (location.hash !== `#${table.number + 1}`) openByAddress();
});
window.addEventListener("storage", ({ key }) => {
  if (key === storageKey(table.game.puzzle)) table.catchUp();
});

openByAddress();

// The timer runs only while the page is in view.
let lastTick = performance.now();
document.addEventListener("visibilitychange", () => {
  lastTick = performance.now();
});
setInterval(() => {
  const now = performance.now();
  if (!document.hidden) table.tick((now - lastTick) / 1000);
  lastTick = now;
}, TICK_MILLISECONDS);
