/** A VS Code window in Chromium: what a person can do in it, and what they see. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { CodeServer, FOLDER_SETTINGS, type Setup } from "./codeServer.ts";
import { eventually, PATIENCE_MS, shows } from "./waiting.ts";

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-proxy-server",
  // Routing requests instead would come between a webview and its service worker.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/**
 * Longer than a popup takes to show. A key that is pressed sooner cannot accept a suggestion, and so proves nothing.
 * Nothing tells that no popup is coming, so this is a pause. One that is too short can hide a fault, but not make one.
 */
const POPUP_MS = 500;
const KEY_MS = 20;

/** VS Code shows three toasts in 0.8 s, and puts any more behind the bell. Two quick exports make four. */
const TOAST_GAP_MS = 900;

/** Runs in the page, and keeps the time of the latest toast on its body. */
function timeToasts(): void {
  const isToast = (node: Node): boolean => node instanceof Element && node.matches(".notification-toast-container");
  new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => Array.from(addedNodes).some(isToast)))
      document.body.dataset.lastToast = String(Date.now());
  }).observe(document, { childList: true, subtree: true });
}

async function texts(locator: Locator): Promise<string[]> {
  return (await locator.allTextContents()).map((text) => text.replaceAll("\u00a0", " ").trim());
}

export class Workbench {
  readonly vscode = new CodeServer();
  private browser: Browser | undefined;
  private tab: Page | undefined;

  get isOpen(): boolean {
    return this.tab !== undefined;
  }

  get page(): Page {
    assert(this.tab, "VS Code did not start.");
    return this.tab;
  }

  /** The first group's editor. The panel opens in the second. */
  get editor(): Locator {
    return this.page.locator(".editor-group-container").first().locator(".monaco-editor").first();
  }

  /** Opens the first of the files, and waits for the server. A fresh window is left empty. */
  async start(setup: Setup, viewport = { width: 1400, height: 900 }, deviceScaleFactor = 1): Promise<void> {
    await this.vscode.start(setup);
    const find = ["-c", 'command -v "${CHROMIUM:-chromium}"'];
    const executablePath = execFileSync("sh", find, { encoding: "utf8" }).trim();
    this.browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
    this.tab = await this.browser.newPage({ viewport, deviceScaleFactor, locale: "en-US" });
    this.tab.setDefaultTimeout(PATIENCE_MS);
    await this.tab.addInitScript(`if (window === top) (${timeToasts.toString()})();`);
    const { address, folder } = this.vscode;
    if (setup.fresh) {
      await this.tab.goto(`http://${address}/?ew=true`);
      await this.page.locator(".statusbar").waitFor();
      return;
    }
    const file = path.join(folder, Object.keys(setup.files)[0] ?? "");
    const payload = JSON.stringify([["openFile", `vscode-remote://${address}${file}`]]);
    await this.tab.goto(`http://${address}/?${new URLSearchParams({ folder, payload }).toString()}`);
    await this.editor.locator(".view-line").first().waitFor();
    await shows(() => this.languageStatus(), /boggle-lsp \d/);
  }

  /** Does much the same as a new start with these files, in a tenth of the time. */
  async startOver(files: Setup["files"]): Promise<void> {
    await this.closeAll();
    await this.command("Notifications: Clear All Notifications");
    if (await this.page.locator(".part.panel").isVisible()) await this.command("View: Toggle Panel Visibility");
    await this.vscode.replaceFiles(files);
    await this.open(Object.keys(files)[0] ?? "");
  }

  /** Installs an extension as a person does, from the command palette. */
  async install(vsix: string): Promise<void> {
    await this.pick(">VSIX", "Extensions: Install from VSIX...");
    await shows(() => this.fileDialog.inputValue(), /^\/.*\/$/);
    await this.answerFileDialog(vsix);
  }

  async stop(): Promise<void> {
    try {
      await this.browser?.close();
    } finally {
      await this.vscode.stop();
    }
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Types one key at a time, and waits for any popup before each Enter and Tab.
   * Returns the lines, as far as they were typed, on which one was up.
   */
  async type(text: string): Promise<string[]> {
    const popups: string[] = [];
    let line = "";
    for (const key of text) {
      const acceptsSuggestions = (key === "\n" || key === "\t") && line.trim() !== "";
      await pause(acceptsSuggestions ? POPUP_MS : KEY_MS);
      if (acceptsSuggestions && (await this.suggestions()).length > 0) popups.push(line);
      await (key === "\t" ? this.press("Tab") : this.page.keyboard.type(key));
      line = key === "\n" ? "" : line + key;
    }
    return popups;
  }

  /** The labels in the completion popup. */
  suggestions(): Promise<string[]> {
    return texts(this.page.locator(".suggest-widget.visible:not(.message) .monaco-list-row .label-name"));
  }

  /** The names of each group's tabs, with a star on the one in front. */
  tabs(): Promise<string[][]> {
    return this.page.evaluate(() =>
      Array.from(document.querySelectorAll(".editor-group-container"))
        .sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left)
        .map((group) =>
          Array.from(group.querySelectorAll(".tab"), (tab) => {
            const name = tab.querySelector(".label-name")?.textContent ?? "";
            return tab.classList.contains("active") ? `*${name}` : name;
          }),
        ),
    );
  }

  /** A file of the open folder, as it is on disk. */
  stored(name: string): Promise<string> {
    return readFile(path.join(this.vscode.folder, name), "utf8");
  }

  /** Holds the server's replies back while `act` runs. */
  async withServerPaused(act: () => Promise<unknown>): Promise<void> {
    const server = await this.vscode.serverProcessId();
    process.kill(server, "SIGSTOP");
    try {
      await act();
    } finally {
      process.kill(server, "SIGCONT");
    }
  }

  async reload(): Promise<void> {
    // While the address names a file to open, no other tab is restored.
    const address = new URL(this.page.url());
    address.searchParams.delete("payload");
    await this.page.evaluate((url) => history.replaceState(null, "", url), address.href);
    const loaded = this.page.waitForEvent("load");
    await this.command("Developer: Reload Window");
    await loaded;
  }

  /** Replaces the folder's settings. VS Code takes them up a moment later. */
  configure(settings: object): Promise<void> {
    return writeFile(path.join(this.vscode.folder, FOLDER_SETTINGS), JSON.stringify(settings));
  }

  /** Replaces the setup's settings, in the editor: code-server does not see their file change on disk. */
  async configureRemote(settings: object): Promise<void> {
    await this.focusEditor();
    await this.pick(">Open Remote Settings JSON", /^Preferences: Open Remote Settings \(JSON\)/);
    const editor = this.page.locator('.monaco-editor.focused[data-uri$="/settings.json"]');
    await editor.waitFor();
    await this.press("Control+a", "Delete");
    await this.page.keyboard.insertText(JSON.stringify(settings));
    await this.save();
    await this.page.locator(".tab", { hasText: "settings.json" }).click({ button: "middle" });
    await editor.waitFor({ state: "detached" });
  }

  async save(): Promise<void> {
    const unsaved = this.page.locator(".tab.active.dirty");
    await unsaved.waitFor();
    await this.press("Control+s");
    await unsaved.waitFor({ state: "detached" });
  }

  async saveAll(): Promise<void> {
    const unsaved = this.page.locator(".tab.dirty");
    if ((await unsaved.count()) > 0) await this.command("File: Save All Files");
    await shows(() => unsaved.count(), 0);
  }

  async closeAll(): Promise<void> {
    await this.saveAll();
    await this.command("View: Close All Editors");
    await shows(() => this.tabs(), [[]]);
  }

  /** Closes every tab and saves nothing, since an untitled document would ask for a name. */
  async discardAll(): Promise<void> {
    const discard = this.page.getByRole("button", { name: "Don't Save" });
    await this.command("View: Close All Editors");
    await eventually(async () => {
      if (await discard.isVisible()) await discard.click();
      assert.deepEqual(await this.tabs(), [[]]);
    });
  }

  /** Runs a command from the palette. One of ours waits until VS Code would show its toasts. */
  async command(title: string): Promise<void> {
    if (title.startsWith("Boggle:")) {
      const lastToast = Number(await this.page.locator("body").getAttribute("data-last-toast"));
      await pause(Math.max(0, lastToast + TOAST_GAP_MS - Date.now()));
    }
    await this.pick(`>${title}`, title);
  }

  async open(name: string): Promise<void> {
    const [tabs = []] = await this.tabs();
    if (tabs.length > 0) await this.focusEditor();
    if (!tabs.includes(`*${name}`)) await this.pick(name, name);
    await this.page.locator(".editor-group-container").first().locator(".tab.active", { hasText: name }).waitFor();
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  async focusEditor(): Promise<void> {
    await this.page.mouse.move(0, 0); // or a hover may come up over the text
    if ((await this.editor.locator(":focus").count()) > 0) return;
    await this.page.locator(".editor-group-container").first().locator(".tab.active .label-name").click();
    await this.page.locator(".monaco-editor.focused").waitFor();
  }

  /** Puts the cursor just inside the first place where `text` is shown. */
  async clickOn(text: string): Promise<void> {
    const line = this.editor.locator(".view-line", { hasText: text }).first();
    const cursor = this.editor.locator(".cursors-layer .cursor").first();
    const at = (column: number): RegExp => new RegExp(`Col ${column + 1}\\s*$`);
    const top = (part: Locator): Promise<number> => part.evaluate((element) => element.getBoundingClientRect().top);
    await eventually(async () => {
      const column = (await texts(line))[0]?.indexOf(text) ?? -1;
      const box = await line.locator("> span").boundingBox();
      const length = (await line.textContent())?.length;
      assert(box && length && column >= 0);
      await line.click({ position: { x: ((column + 0.3) * box.width) / length, y: box.height / 2 }, timeout: 2000 });
      // A lens that arrives meanwhile moves the line from under the pointer, so the click may have missed.
      await shows(() => this.page.locator('[id="status.editor.selection"]').innerText(), at(column), 3000);
      await shows(async () => Math.abs((await top(cursor)) - (await top(line))) < box.height / 2, true, 3000);
    });
  }

  /** Each line is an element, but they are not kept in order. */
  async lines(): Promise<string[]> {
    return this.fromTheTop(".view-line");
  }

  /** Waits until the editor shows exactly this text. */
  holds(text: string): Promise<void> {
    return shows(() => this.lines(), text.split("\n"));
  }

  /** One string for each line that has lenses. */
  async lenses(): Promise<string[]> {
    return this.fromTheTop(".codelens-decoration");
  }

  lens(text: string): Locator {
    return this.editor.locator(".codelens-decoration a", { hasText: text }).first();
  }

  /** The text under each decoration of a class, in reading order. */
  marked(selector: string): Promise<string[]> {
    return this.editor.evaluate((editor, wanted) => {
      const characters: { letter: string; x: number; y: number }[] = [];
      const walker = document.createTreeWalker(editor.querySelector(".view-lines") ?? editor, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        for (const [at, letter] of (node.textContent ?? "").split("").entries()) {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const { x, y, width, height } = range.getBoundingClientRect();
          characters.push({ letter, x: x + width / 2, y: y + height / 2 });
        }
      }
      return Array.from(editor.querySelectorAll(wanted), (mark) => mark.getBoundingClientRect())
        .sort((a, b) => a.top - b.top || a.left - b.left)
        .map(({ left, right, top, bottom }) =>
          characters.filter(({ x, y }) => left < x && x < right && top < y && y < bottom),
        )
        .map((under) => under.map(({ letter }) => letter).join(""));
    }, selector);
  }

  /** The colour of the first place where `text` is shown. It is undefined unless all of that text has one colour. */
  colourOf(text: string): Promise<string | undefined> {
    return this.editor.evaluate((editor, wanted) => {
      const runs = Array.from(editor.querySelectorAll(".view-line > span > span"));
      const run = runs.find(({ textContent }) => textContent.includes(wanted));
      return run && getComputedStyle(run).color;
    }, text);
  }

  /** Takes an item of the list that a command has opened. */
  async choose(label: string): Promise<void> {
    await this.page.locator(".quick-input-widget .monaco-list-row").getByText(label, { exact: true }).click();
  }

  /** The field of the dialog that opens or saves a file. */
  get fileDialog(): Locator {
    return this.page.locator(".quick-input-widget input[type=text]");
  }

  /** Gives that dialog another file. While it is still listing a folder, it may put back what it had. */
  async answerFileDialog(file: string): Promise<void> {
    await eventually(async () => {
      await this.fileDialog.fill(file);
      await pause(POPUP_MS);
      assert.equal(await this.fileDialog.inputValue(), file);
    });
    await this.press("Enter");
  }

  notifications(): Promise<string[]> {
    return texts(this.page.locator(".notifications-toasts .notification-list-item-message"));
  }

  /** Opens the list behind the bell, which also has the notifications whose toasts have gone. */
  async allNotifications(): Promise<string[]> {
    const list = this.page.locator(".notifications-center.visible");
    await this.command("Notifications: Show Notifications");
    await list.waitFor();
    const messages = await texts(list.locator(".notification-list-item-message"));
    // The list may close by itself when a message is replaced, and the bell would then open it again.
    await eventually(async () => {
      if (await list.isVisible()) await this.page.locator('[id="status.notifications"]').click();
      await list.waitFor({ state: "hidden", timeout: 3000 });
    });
    return messages;
  }

  async answer(button: string): Promise<void> {
    await this.page.locator(".notifications-toasts").getByRole("button", { name: button, exact: true }).click();
  }

  /** The language status items, as a screen reader is told them. */
  async languageStatus(): Promise<string> {
    return (await this.page.locator('[id="status.languageStatus"]').getAttribute("aria-label")) ?? "";
  }

  private async fromTheTop(selector: string): Promise<string[]> {
    // Found and measured in one call, since a line that is drawn again between two would be left out.
    return this.editor.evaluate(
      (editor, wanted) =>
        Array.from(editor.querySelectorAll(wanted))
          .filter((element) => element.checkVisibility({ visibilityProperty: true }))
          .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
          .map((element) => element.textContent.replaceAll("\u00a0", " ").trim()),
      selector,
    );
  }

  private async pick(typed: string, label: string | RegExp): Promise<void> {
    const box = this.page.locator(".quick-input-widget");
    // The list is made when it opens, so one that opened too early must be opened again.
    let tries = 0;
    await eventually(async () => {
      if (tries++ > 0) await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await box.locator("input[type=text]").fill(typed, { timeout: 3000 });
      await shows(async () => (await texts(box.locator(".monaco-list-row.focused .label-name")))[0], label, 3000);
    });
    await this.page.keyboard.press("Enter");
  }
}
