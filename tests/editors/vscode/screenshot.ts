/** Takes the manual's picture. Usage: node screenshot.ts FILE.png [THEME] */

import { readFile } from "node:fs/promises";
import path from "node:path";
import { ROOT } from "./driver/codeServer.ts";
import { Panel } from "./driver/panel.ts";
import { shows } from "./driver/waiting.ts";
import { Workbench } from "./driver/workbench.ts";

const [file, theme = "Dark Modern"] = process.argv.slice(2);
if (file === undefined) throw new Error("Name the file to write.");

// The picture is committed, so it must show none of WordNet's text.
process.env.WNSEARCHDIR = path.join(ROOT, "examples");

const workbench = new Workbench();
const panel = new Panel(workbench);
try {
  const files = { "sunday.boggle": await readFile(path.join(ROOT, "examples/sunday.boggle"), "utf8") };
  const settings = {
    "breadcrumbs.enabled": false,
    "editor.fontSize": 15,
    "editor.fontFamily": "DejaVu Sans Mono",
    "editor.lightbulb.enabled": "off",
    "workbench.activityBar.location": "hidden",
    "workbench.colorTheme": theme,
  };
  await workbench.start({ files, settings }, { width: 1100, height: 740 }, 1.5);
  await workbench.command("View: Close Primary Side Bar");
  await workbench.lens("words").click();
  await shows(() => panel.text("#totals"), /\d words/);
  await workbench.clickOn("quite");
  await shows(() => panel.caption(), /^QUITE/);
  await shows(async () => (await workbench.marked(".wordHighlight")).length > 1, true);
  await workbench.page.mouse.move(0, 0);
  await workbench.page.locator(".part.editor").screenshot({ path: file });
} finally {
  await workbench.stop();
}
