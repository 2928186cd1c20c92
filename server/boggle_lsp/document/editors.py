"""Picks the editor for a document's form."""

from boggle_lsp.document.editor import Editor
from boggle_lsp.document.syntax import Document


def editor_for(document: Document) -> Editor:
    return _editor(document, is_text=document.form == "text")


def other_editor_for(document: Document) -> Editor:
    """Returns the editor of the form that the document does not have, to convert it with."""
    return _editor(document, is_text=document.form != "text")


def _editor(document: Document, *, is_text: bool) -> Editor:
    # Checking a file seldom needs either.
    from boggle_lsp.document.json.editor import JsonEditor
    from boggle_lsp.document.text.editor import TextEditor

    return TextEditor(document) if is_text else JsonEditor(document)
