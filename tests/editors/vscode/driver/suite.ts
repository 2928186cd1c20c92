/**
 * Gives tests a window, and keeps a picture of it when one of them fails. A test opens what it needs, and one that
 * edits has a file of its own, so that it also runs alone or after a failure.
 *
 * A window is slow to start, so the test files that one module of `windows/` imports share one. The first of them
 * starts it. Each later one only replaces the folder's files, so its setup can hold nothing else.
 */

import path from "node:path";
import { after, it } from "node:test";
import { ROOT, type Setup } from "./codeServer.ts";
import { Panel } from "./panel.ts";
import { Workbench } from "./workbench.ts";

interface Suite {
  workbench: Workbench;
  panel: Panel;
  test: (name: string, body: () => Promise<void>) => void;
}

const workbench = new Workbench();
let started: Promise<void> | undefined;
after(() => workbench.stop());

export function suite(setup: Setup): Suite {
  let ready: Promise<void> | undefined;

  function test(name: string, body: () => Promise<void>): void {
    it(name, async (context) => {
      try {
        ready ??= started?.then(() => workbench.startOver(setup.files)) ?? (started = workbench.start(setup));
        await ready;
        await body();
      } catch (error) {
        const picture = path.join(ROOT, ".editors/vscode/failures", `${name.replace(/\W+/g, "-")}.png`);
        if (workbench.isOpen) {
          await workbench.page.screenshot({ path: picture });
          context.diagnostic(`The window is in ${picture}`);
        }
        throw error;
      }
    });
  }
  return { workbench, panel: new Panel(workbench), test };
}
