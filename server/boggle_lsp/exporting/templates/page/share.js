// A result to share. It tells how a game went, and names no word, letter or place.

const SQUARES = 10;

/** `address` is left out unless others could open it. */
function resultText(game, pack, address) {
  const { puzzle, required } = game;
  const green = Math.floor((SQUARES * game.foundAmong(required).length) / required.length);
  const lines = [
    puzzle.date ? `${puzzle.title} · ${dateText(puzzle.date)}` : puzzle.title,
    "🟩".repeat(green) + "⬜".repeat(SQUARES - green),
    endingSentence(game),
    pack.streak > 0 && `🔥 ${tr("Streak: {count}", { count: pack.streak })}`,
    /^https?:/.test(address) && address,
  ];
  return lines.filter(Boolean).join("\n");
}

/** Copies text to the clipboard. Where the browser allows no way to, the player is shown it. */
async function copyResult(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    byId("result").value = text;
    byId("copy-by-hand").showModal();
    byId("result").select();
    if (!document.execCommand("copy")) return;
    byId("copy-by-hand").close();
  }
  byId("share").textContent = tr("Copied ✓");
  announce(tr("Copied ✓"));
}
