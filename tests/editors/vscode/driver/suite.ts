/**
 * Gives the tests of a file one window, and keeps a picture of it when one of them fails. A test opens what it needs,
 * and one that edits has a file of its own, so that it also runs alone or after a failure.
 */

import path from "node:path";
import { after, before, it } from "node:test";
import { ROOT, type Setup } from "./codeServer.ts";
import { Panel } from "./panel.ts";
import { Workbench } from "./workbench.ts";

interface Suite {
  workbench: Workbench;
  panel: Panel;
  test: (name: string, body: () => Promise<void>) => void;
}

export function suite(setup: Setup): Suite {
  const workbench = new Workbench();
  before(() => workbench.start(setup));
  after(() => workbench.stop());

  function test(name: string, body: () => Promise<void>): void {
    it(name, async (context) => {
      try {
        await body();
      } catch (error) {
        const picture = path.join(ROOT, ".editors/vscode/failures", `${name.replace(/\W+/g, "-")}.png`);
        await workbench.page.screenshot({ path: picture });
        context.diagnostic(`The window is in ${picture}`);
        throw error;
      }
    });
  }
  return { workbench, panel: new Panel(workbench), test };
}
