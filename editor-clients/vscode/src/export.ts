/** The Export command: asks what to make, has the server make it, and saves it where the user says. */

import { randomUUID } from "node:crypto";
import { homedir } from "node:os";
import path from "node:path";
import {
  type LogOutputChannel,
  ProgressLocation,
  type QuickPickItem,
  type TextDocument,
  Uri,
  window,
  workspace,
} from "vscode";
import { withoutLinks } from "./notifications";
import { wayToOpen } from "./openExport";
import type { Place } from "./panel/cursor";
import type { ExportResult, LocateResult, Params, Problem } from "./protocol";
import type { Connection } from "./server/connection";
import { completeStep } from "./walkthrough";

const MOST_PROBLEMS = 3;
const MOST_TITLE_WORDS = 6;

interface Kind extends QuickPickItem {
  params: Params<"boggle/export">;
  /** The end of the file's name. It differs for each kind, so that one export is not saved over another. */
  ending: string;
}

function kinds({ word }: LocateResult): Kind[] {
  const chosen = workspace.getConfiguration("boggle").get<string>("export.paper");
  const paper = chosen === "a4" || chosen === "letter" ? chosen : undefined;
  const always: Kind[] = [
    {
      label: "PDF to print",
      description: "with the answer key on its own page",
      params: { format: "pdf", paper },
      ending: ".pdf",
    },
    {
      label: "PDF without the key",
      description: "with no answers",
      params: { format: "pdf", paper, answers: false },
      ending: "-no-key.pdf",
    },
    {
      label: "Sheet to print",
      description: "HTML, with the answer key on its own page",
      params: { format: "sheet" },
      ending: "-sheet.html",
    },
    {
      label: "Sheet without the key",
      description: "HTML, with no answers",
      params: { format: "sheet", answers: false },
      ending: "-sheet-no-key.html",
    },
    {
      label: "Page to play",
      description: "HTML, for a phone or a desktop",
      params: { format: "page" },
      ending: "-play.html",
    },
    { label: "Picture of the board", description: "SVG", params: { format: "svg" }, ending: ".svg" },
  ];
  if (word === null) return always;
  const ending = `-${word.toLowerCase().replace(/[^\p{L}\p{M}]/gu, "")}.svg`;
  return [
    ...always,
    { label: `Picture with the path of ${word}`, description: "SVG", params: { format: "svg", word }, ending },
  ];
}

/** Undefined where the user backs out. */
async function choose(located: LocateResult): Promise<Kind | undefined> {
  const { index, puzzleCount, title } = located;
  const kind = await window.showQuickPick(kinds(located), { title: "Export", placeHolder: "What to make" });
  if (!kind || puzzleCount === 1) return kind;
  const alone = { ...kind, params: { ...kind.params, index }, ending: `-${index + 1}${kind.ending}` };
  if (kind.params.format === "svg") return alone;
  const scopes = [
    { ...kind, label: `All ${puzzleCount} puzzles`, description: undefined },
    { ...alone, label: `Only puzzle ${index + 1}`, description: title ?? undefined },
  ];
  return window.showQuickPick(scopes, { title: kind.label, placeHolder: "Which puzzles" });
}

/** The first words of a title, as part of a file's name on any system. */
function nameFromTitle(title: string | null): string {
  const words = title
    ?.toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  return words.slice(0, MOST_TITLE_WORDS).join("-");
}

/** Beside the puzzle's file and named after it. An untitled puzzle's goes in the open folder, or else at home. */
function suggestedFile({ uri, isUntitled }: TextDocument, title: string | null, ending: string): Uri {
  const name = (isUntitled ? nameFromTitle(title) : path.posix.parse(uri.path).name) + ending;
  if (workspace.fs.isWritableFileSystem(uri.scheme)) return Uri.joinPath(uri, "..", name);
  return Uri.joinPath(workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir()), name);
}

/** A write that fails leaves the old file as it was. */
async function writeWhole(file: Uri, { mediaType, content }: ExportResult): Promise<void> {
  const scratch = Uri.joinPath(file, "..", `.${randomUUID()}.tmp`);
  try {
    await workspace.fs.writeFile(scratch, Buffer.from(content, mediaType === "application/pdf" ? "base64" : "utf8"));
    await workspace.fs.rename(scratch, file, { overwrite: true });
  } catch (error) {
    await Promise.allSettled([workspace.fs.delete(scratch)]);
    throw error;
  }
}

function problemText({ message, range }: Problem): string {
  return range ? `Line ${range.start.line + 1}: ${message}` : message;
}

/** Says that the file is saved, with the server's remarks, and offers to open it. */
async function announce(file: Uri, exported: ExportResult, log: LogOutputChannel): Promise<void> {
  const name = path.posix.basename(file.path);
  const remarks = exported.problems.map(problemText);
  for (const remark of remarks) log.warn(`${name}: ${remark}`);
  const more = remarks.length - MOST_PROBLEMS;
  const sentences = [`Saved ${name}.`, ...remarks.slice(0, MOST_PROBLEMS), ...(more > 0 ? [`And ${more} more.`] : [])];
  const show = remarks.length > 0 ? window.showWarningMessage : window.showInformationMessage;
  const opening = wayToOpen(file, exported);
  const buttons = [...(opening ? [opening.label] : []), ...(more > 0 ? ["Show all"] : [])];
  const answer = await show(withoutLinks(sentences.join(" ")), ...buttons);
  if (answer === "Show all") log.show();
  else if (answer !== undefined) await opening?.run();
}

export async function exportPuzzle(
  { document, position }: Place,
  connection: Connection,
  log: LogOutputChannel,
): Promise<void> {
  const located = await connection.locate(document, position);
  const kind = await choose(located);
  if (!kind) return;
  // Made first, so that nobody is asked to name a file that cannot be made.
  const exported = await window.withProgress(
    { location: ProgressLocation.Notification, title: "Exporting", cancellable: true },
    async (_, token) => {
      const reply = await connection.export(document, kind.params, token);
      return token.isCancellationRequested ? undefined : reply;
    },
  );
  if (!exported) return;
  // The dialog asks before it returns the name of a file that exists.
  const extension = kind.ending.replace(/.*\./, "");
  const file = await window.showSaveDialog({
    title: "Export",
    saveLabel: "Export",
    defaultUri: suggestedFile(document, located.puzzleCount === 1 ? located.title : null, kind.ending),
    filters: { [extension.toUpperCase()]: [extension] },
  });
  if (!file) return;
  if (file.toString() === document.uri.toString())
    throw new Error("That is the puzzle's own file. Choose another name.");
  await writeWhole(file, exported);
  completeStep("boggle.hasExported");
  await announce(file, exported, log);
}
