/** The cursor's last place in a Boggle document. It is kept while the focus is elsewhere, as in the panel. */

import { Disposable, EventEmitter, type Position, type TextDocument, type TextEditor, window, workspace } from "vscode";

export class Cursor implements Disposable {
  private editor: TextEditor | undefined;
  private readonly changed = new EventEmitter<{ pointed: boolean }>();
  private readonly subscriptions: Disposable;

  /** Fires on a move or an edit. `pointed` is true where the user moved it, and not an edit from elsewhere. */
  readonly onDidChange = this.changed.event;

  constructor() {
    this.subscriptions = Disposable.from(
      this.changed,
      window.onDidChangeActiveTextEditor(() => this.choose()),
      window.onDidChangeVisibleTextEditors(() => this.choose()),
      // These two also fire when a document's language changes.
      workspace.onDidOpenTextDocument(() => this.choose()),
      workspace.onDidCloseTextDocument(() => this.choose()),
      window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (textEditor === this.editor) this.changed.fire({ pointed: kind !== undefined });
      }),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (document === this.editor?.document) this.changed.fire({ pointed: false });
      }),
    );
    this.choose();
  }

  get place(): { document: TextDocument; position: Position } | undefined {
    return this.editor && { document: this.editor.document, position: this.editor.selection.active };
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private choose(): void {
    const editor = [window.activeTextEditor, this.editor, ...window.visibleTextEditors].find(
      (candidate) => candidate?.document.languageId === "boggle" && !candidate.document.isClosed,
    );
    if (editor === this.editor) return;
    this.editor = editor;
    this.changed.fire({ pointed: false });
  }
}
