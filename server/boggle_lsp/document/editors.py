"""Picks the editor for a document's form."""

from boggle_lsp.document.editor import Editor
from boggle_lsp.document.json.editor import JsonEditor
from boggle_lsp.document.syntax import Document
from boggle_lsp.document.text.editor import TextEditor

_OWN: dict[str, type[Editor]] = {"text": TextEditor, "json": JsonEditor}
_OTHER: dict[str, type[Editor]] = {"text": JsonEditor, "json": TextEditor}


def editor_for(document: Document) -> Editor:
    return _OWN[document.form](document)


def other_editor_for(document: Document) -> Editor:
    """Returns the editor of the form that the document does not have, to convert it with."""
    return _OTHER[document.form](document)
