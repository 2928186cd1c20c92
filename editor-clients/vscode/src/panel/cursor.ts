/**
 * The cursor's last place in a Boggle document. It is kept for as long as the file has a tab: while the focus is in the
 * panel, while the file is behind another, and across a reload of the window.
 */

import {
  Disposable,
  EventEmitter,
  type Memento,
  type Position,
  Range,
  type TextDocument,
  type TextDocumentContentChangeEvent,
  type TextEditor,
  Uri,
  window,
  workspace,
} from "vscode";
import { tabOf } from "./tabs";

const STORAGE_KEY = "cursor";

export interface Place {
  document: TextDocument;
  position: Position;
}

interface Bookmark {
  uri: string;
  offset: number;
}

function openDocument(uri: string): TextDocument | undefined {
  return workspace.textDocuments.find((document) => !document.isClosed && document.uri.toString() === uri);
}

function offsetAfter(offset: number, { rangeOffset, rangeLength, text }: TextDocumentContentChangeEvent): number {
  if (offset <= rangeOffset) return offset;
  return offset < rangeOffset + rangeLength ? rangeOffset : offset + text.length - rangeLength;
}

export class Cursor implements Disposable {
  private bookmark: Bookmark | undefined;
  /** The editor that shows the bookmarked file, if one is in view. */
  private editor: TextEditor | undefined;
  private readonly changed = new EventEmitter<{ pointed: boolean }>();
  private readonly subscriptions: Disposable;

  /** Fires on a move or an edit. `pointed` is true where the user moved it, and not an edit from elsewhere. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly storage: Memento) {
    this.bookmark = storage.get(STORAGE_KEY);
    this.subscriptions = Disposable.from(
      this.changed,
      window.onDidChangeActiveTextEditor(() => this.choose()),
      window.onDidChangeVisibleTextEditors(() => this.choose()),
      window.tabGroups.onDidChangeTabs(({ closed }) => {
        if (closed.length > 0) this.choose();
      }),
      // These two also fire when a document's language changes.
      workspace.onDidOpenTextDocument(() => this.choose()),
      workspace.onDidCloseTextDocument(() => this.choose()),
      window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (textEditor === this.editor) this.follow(textEditor, kind !== undefined);
      }),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document.uri.toString() !== this.bookmark?.uri) return;
        // Without an editor, nothing else moves the place along with the text.
        const offset = this.editor ? this.bookmark.offset : contentChanges.reduce(offsetAfter, this.bookmark.offset);
        this.moveTo({ ...this.bookmark, offset });
      }),
    );
    this.choose();
  }

  get place(): Place | undefined {
    if (this.editor) return { document: this.editor.document, position: this.editor.selection.active };
    if (!this.bookmark) return undefined;
    const document = openDocument(this.bookmark.uri);
    return document && { document, position: document.positionAt(this.bookmark.offset) };
  }

  /** Gives the keyboard to the file's editor, in the group that has it, and at any position. False where there is no file. */
  async focusEditor(position?: Position): Promise<boolean> {
    const document = this.place?.document;
    if (!document) return false;
    const viewColumn = this.editor?.viewColumn ?? tabOf(document.uri.toString())?.group.viewColumn;
    await window.showTextDocument(document, { viewColumn, selection: position && new Range(position, position) });
    return true;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** Prefers the active editor, then the file that was chosen before, and then any other in view. */
  private choose(): void {
    const visible = window.visibleTextEditors.filter(({ document }) => document.languageId === "boggle");
    const bookmarked = visible.filter(({ document }) => document.uri.toString() === this.bookmark?.uri);
    const editor =
      visible.find((candidate) => candidate === window.activeTextEditor) ??
      bookmarked.find((candidate) => candidate === this.editor) ??
      bookmarked[0];
    if (editor) this.follow(editor);
    else if (this.bookmark && this.isBehindAnotherTab(this.bookmark)) this.keep(this.bookmark);
    else if (visible[0]) this.follow(visible[0]);
    else this.forget();
  }

  private isBehindAnotherTab({ uri }: Bookmark): boolean {
    return tabOf(uri) !== undefined && (openDocument(uri)?.languageId ?? "boggle") === "boggle";
  }

  private follow(editor: TextEditor, pointed = false): void {
    const { document, selection } = editor;
    this.editor = editor;
    this.moveTo({ uri: document.uri.toString(), offset: document.offsetAt(selection.active) }, pointed);
  }

  private keep(bookmark: Bookmark): void {
    this.editor = undefined;
    this.moveTo(bookmark);
    // An untitled document closes just before its tab does, and opening it would make a new, empty one.
    if (openDocument(bookmark.uri) || bookmark.uri.startsWith("untitled:")) return;
    // After a reload, VS Code reads a tab's file only once the tab is shown.
    workspace.openTextDocument(Uri.parse(bookmark.uri)).then(undefined, () => {
      if (this.bookmark !== bookmark) return;
      this.forget();
      this.choose();
    });
  }

  private forget(): void {
    this.editor = undefined;
    this.moveTo(undefined);
  }

  private moveTo(bookmark: Bookmark | undefined, pointed = false): void {
    const moved = bookmark?.uri !== this.bookmark?.uri || bookmark?.offset !== this.bookmark?.offset;
    this.bookmark = bookmark;
    if (moved) void this.storage.update(STORAGE_KEY, bookmark);
    this.changed.fire({ pointed });
  }
}
