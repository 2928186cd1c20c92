import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** Generous, as it is only ever waited out by a test that fails. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** Tries until `attempt` stops throwing, and then gives its result. */
export async function eventually<T>(attempt: () => Promise<T>, patience = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

/** Waits until what is read equals `expected`, or as text matches it. */
export function shows(read: () => Promise<unknown>, expected: unknown, patience?: number): Promise<void> {
  return eventually(async () => {
    const actual = await read();
    if (expected instanceof RegExp) assert.match([actual].flat().join("\n"), expected);
    else assert.deepEqual(actual, expected);
  }, patience);
}
