// Tells how much time passes while the page is in view.

const TICK_MILLISECONDS = 250;

/** Calls `onTick` with the seconds since its last call, not counting those spent elsewhere. */
function startClock(onTick) {
  let last = performance.now();
  document.addEventListener("visibilitychange", () => {
    last = performance.now();
  });
  setInterval(() => {
    const now = performance.now();
    if (!document.hidden) onTick((now - last) / 1000);
    last = now;
  }, TICK_MILLISECONDS);
}
