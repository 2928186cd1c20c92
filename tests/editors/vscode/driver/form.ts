/** The New puzzle form: what a person can do in it, and what they see. */

import assert from "node:assert/strict";
import type { Frame } from "playwright-core";
import { eventually } from "./waiting.ts";
import type { Workbench } from "./workbench.ts";

/** The page of whichever webview shows `selector`. The walkthrough, the form and the panel each have one. */
export function webviewWith(workbench: Workbench, selector: string): Promise<Frame> {
  return eventually(async () => {
    for (const frame of workbench.page.frames()) if (await frame.locator(selector).first().isVisible()) return frame;
    assert.fail(`No webview shows ${selector}.`);
  });
}

export class Form {
  private readonly workbench: Workbench;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
  }

  async choose(game: RegExp): Promise<void> {
    await (await this.page()).locator(".game strong", { hasText: game }).first().click();
  }

  async chosen(): Promise<string> {
    return (await this.page()).locator(".game:has(:checked) strong").innerText();
  }

  async chooseLanguage(label: string): Promise<void> {
    await (await this.page()).getByLabel("Language of the words").selectOption({ label });
  }

  async language(): Promise<string | null> {
    return (await this.page()).locator("#language option:checked").textContent();
  }

  /** Through the browser's real clipboard, and its key. */
  async paste(text: string): Promise<void> {
    const { page } = this.workbench;
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await (await this.page()).locator("textarea").click();
    await this.workbench.press("Control+End", "Control+v");
    await eventually(async () => assert((await this.words()).endsWith(text.replaceAll("\r\n", "\n"))));
  }

  async words(): Promise<string> {
    return (await this.page()).locator("textarea").inputValue();
  }

  async failure(): Promise<string> {
    return (await this.page()).locator("#failure").innerText();
  }

  async submit(): Promise<void> {
    await (await this.page()).getByRole("button", { name: "Make the puzzle" }).click();
  }

  /** Waits until the games are listed. */
  page(): Promise<Frame> {
    return webviewWith(this.workbench, "#games .game");
  }
}
