// Keeps each puzzle's progress in the browser, or for this visit alone where that is not allowed.

const progressInMemory = new Map();

function storageKey(puzzle) {
  return `boggle-lsp:${puzzle.id}`;
}

/** Returns what was last saved for a puzzle, or an empty object. */
function loadProgress(puzzle) {
  try {
    const key = storageKey(puzzle);
    return JSON.parse(progressInMemory.get(key) ?? localStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

/** Returns whether the progress will outlast this visit. */
function saveProgress(puzzle, progress) {
  const key = storageKey(puzzle);
  const text = JSON.stringify(progress);
  try {
    localStorage.setItem(key, text);
    progressInMemory.delete(key);
    return true;
  } catch {
    progressInMemory.set(key, text);
    return false;
  }
}
