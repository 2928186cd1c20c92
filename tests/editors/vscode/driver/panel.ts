/**
 * The board panel: what a person can do in it, and what they see.
 *
 * Dice and arrows are replaced whenever the tray is drawn, and one that was replaced has no place and no style. So each
 * is found and measured in one call on the body. A locator's own `evaluate` finds first and measures in a second call.
 */

import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { shows } from "./waiting.ts";
import type { Workbench } from "./workbench.ts";

/** VS Code learns that the keyboard has entered or left a webview by looking this often. */
const FOCUS_POLL_MS = 250;

export class Panel {
  private readonly workbench: Workbench;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
  }

  /** Opens a file, and waits until the panel shows it with an empty filter. The editor keeps the keyboard. */
  async openOn(name: string, title = name): Promise<void> {
    await this.workbench.open(name);
    if (!(await this.workbench.tabs()).flat().includes("*Board")) {
      await this.workbench.command("Boggle: Open the board panel");
      // With no board, the keyboard goes to the problem that says why.
      await this.find("#tray:focus, #problems button:focus").waitFor();
      await shows(async () => (await this.focused()) !== undefined, true);
    }
    await shows(() => this.text("#title"), title);
    await this.find("#filter").evaluate((filter: HTMLInputElement) => {
      filter.value = "";
      filter.dispatchEvent(new Event("input"));
    });
    await this.workbench.focusEditor();
    await this.waitForFocusPoll();
  }

  /** Presses a shortcut in the panel. Straight after a click, VS Code would still send it to the editor. */
  async pressShortcut(key: string): Promise<void> {
    await this.waitForFocusPoll();
    await this.workbench.press(key);
  }

  /** Shows any word, by typing it in the filter. */
  async lookUp(word: string, shownAs = word.toUpperCase()): Promise<void> {
    await this.find("#filter").fill(word);
    await this.find("#filter").press("Enter");
    await shows(() => this.text("#word"), shownAs);
  }

  find(selector: string): Locator {
    return this.workbench.page.frameLocator("iframe.webview").frameLocator("#active-frame").locator(selector);
  }

  async text(selector: string): Promise<string> {
    return (await this.find(selector).innerText()).replace(/\s+/g, " ").trim();
  }

  button(name: string): Locator {
    return this.find("body").getByRole("button", { name, exact: true });
  }

  caption(): Promise<string> {
    return this.text("#caption p");
  }

  async faces(): Promise<string> {
    return (await this.find(".die .face").allInnerTexts()).join(" ");
  }

  words(): Promise<string[]> {
    return this.find("#words .spelling").allInnerTexts();
  }

  problems(): Promise<string[]> {
    return this.find("#problems .message").allInnerTexts();
  }

  /** The buttons at the top. */
  actions(): Promise<string[]> {
    return this.find("#actions button:visible").allTextContents();
  }

  /** The lit tiles, in the order of the numbers on them. */
  path(): Promise<number[]> {
    return this.find("body").evaluate((body) => {
      const dice = Array.from(body.querySelectorAll(".die[aria-selected=true]"));
      const order = (die: Element): number => Number(die.querySelector(".order")?.textContent);
      return dice.sort((a, b) => order(a) - order(b)).map((die) => Number(die.id.replace("tile-", "")));
    });
  }

  /** How many ways the given dice are painted. */
  shades(tiles: number[]): Promise<number> {
    return this.find("body").evaluate((body, wanted) => {
      const dice = wanted.flatMap((tile) => body.querySelector(`#tile-${tile}`) ?? []);
      return new Set(dice.map((die) => getComputedStyle(die).backgroundImage)).size;
    }, tiles);
  }

  /** For each arrow, the tiles nearest its tail and its tip, by where it is on the screen. */
  arrows(): Promise<number[][]> {
    return this.find("body").evaluate((body) =>
      Array.from(body.querySelectorAll<SVGPolygonElement>("#arrows polygon"), (arrow) => {
        const { x, width } = arrow.getBBox();
        return [x, x + width].map((along) => {
          const point = new DOMPoint(along, 0).matrixTransform(arrow.getScreenCTM() ?? undefined);
          const distance = (die: Element): number => {
            const box = die.getBoundingClientRect();
            return Math.hypot(box.x + box.width / 2 - point.x, box.y + box.height / 2 - point.y);
          };
          const [nearest] = Array.from(document.querySelectorAll(".die")).sort((a, b) => distance(a) - distance(b));
          return Number(nearest?.id.replace("tile-", ""));
        });
      }),
    );
  }

  /** The step numbers, values and multipliers that have some part of an arrow, or of its outline, over them. */
  coveredNumbers(): Promise<string[]> {
    return this.find("body").evaluate((body) => {
      const numbers = Array.from(body.querySelectorAll(".order, .value, .multiplier"));
      const arrows = Array.from(document.querySelectorAll<SVGPolygonElement>("#arrows polygon"));
      const underArrow = (x: number, y: number): boolean =>
        arrows.some((arrow) => {
          const point = new DOMPoint(x, y).matrixTransform(arrow.getScreenCTM()?.inverse());
          return arrow.isPointInFill(point) || arrow.isPointInStroke(point);
        });
      const covered = numbers.filter((number) => {
        const { left, right, top, bottom } = number.getBoundingClientRect();
        for (let x = left; x < right; x++) for (let y = top; y < bottom; y++) if (underArrow(x, y)) return true;
        return false;
      });
      return covered.map((number) => number.textContent);
    });
  }

  /** What is printed in one place on the dice, such as `.value`, by tile. */
  printed(selector: string): Promise<Record<string, string>> {
    return this.find("body").evaluate((body, wanted) => {
      const tileOf = (print: Element): string => print.closest(".die")?.id.replace("tile-", "") ?? "";
      const prints = Array.from(body.querySelectorAll(wanted)).filter((print) => print.checkVisibility());
      return Object.fromEntries(prints.map((print) => [tileOf(print), print.textContent]));
    }, selector);
  }

  /** The faces of the dice of each colour, in alphabetical order. */
  facesByColour(selector: string): Promise<string[]> {
    return this.find("body").evaluate((body, wanted) => {
      const faces = new Map<string, string[]>();
      for (const die of Array.from(body.querySelectorAll(wanted))) {
        const colour = getComputedStyle(die).backgroundColor;
        faces.set(colour, [...(faces.get(colour) ?? []), die.querySelector(".face")?.textContent ?? ""]);
      }
      return Array.from(faces.values(), (group) => group.sort().join("")).sort();
    }, selector);
  }

  async drag(tiles: number[]): Promise<void> {
    await this.dragAndHold(tiles);
    await this.workbench.page.mouse.up();
  }

  async dragAndHold(tiles: number[]): Promise<void> {
    await this.find("#tray").hover(); // waits until it is in view and at rest
    await this.moveOver(tiles, { press: true });
  }

  async moveOver(tiles: number[], { press } = { press: false }): Promise<void> {
    const { mouse } = this.workbench.page;
    const tray = await this.find("#tray").boundingBox();
    const middles = await this.find("#tray").evaluate((element, wanted) => {
      const origin = element.getBoundingClientRect();
      return wanted
        .flatMap((tile) => document.getElementById(`tile-${tile}`)?.getBoundingClientRect() ?? [])
        .map(({ x, y, width, height }) => ({ x: x + width / 2 - origin.x, y: y + height / 2 - origin.y }));
    }, tiles);
    assert(tray && middles.length === tiles.length, "A tile is not in view.");
    for (const [at, { x, y }] of middles.entries()) {
      await mouse.move(tray.x + x, tray.y + y, { steps: 4 });
      if (press && at === 0) await mouse.down();
    }
  }

  /** Leaves the keyboard in the frame around the page the next time that it is due, as VS Code does now and then. */
  missNextFocus(): Promise<void> {
    return this.find("body").evaluate(() => {
      const focus = window.focus.bind(window);
      window.focus = () => {
        window.focus = focus;
      };
    });
  }

  /** The id of the element that has the keyboard. */
  focused(): Promise<string | undefined> {
    return this.find("body").evaluate(() => (document.hasFocus() ? document.activeElement?.id : undefined));
  }

  /** The timer runs in the webview, so that it fires after the poll's however busy the machine is. */
  private async waitForFocusPoll(): Promise<void> {
    await this.find("body").evaluate((_, ms) => new Promise((resolve) => setTimeout(resolve, ms)), FOCUS_POLL_MS);
  }
}
