"""Applies the quick fixes that the parser offers."""

from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.document.spans import apply_edits


def diagnostics_of(text):
    return resolve(parse(text)).diagnostics


def after_first_fix(text, code):
    found = next(found for found in diagnostics_of(text) if found.code == code)
    return apply_edits(text, found.fixes[0].edits)
