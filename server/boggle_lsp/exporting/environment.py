"""Fills the templates of the exports, so that users' text stays text, and recognises them."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING

from boggle_lsp.base.wording import counted

if TYPE_CHECKING:
    from jinja2 import Environment

# XML has no way to write most of these, and a terminal would obey the others.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

# How an export starts. Those of version 0.2.0 have no mark, and are known by their own first lines.
_HTML_START = r'<!DOCTYPE html>\n<html .*\n<head>\n<meta charset="utf-8">\n'
_SVG_START = r'<svg xmlns="http://www.w3.org/2000/svg" viewBox=.*\n'
_EXPORT_STARTS = (
    _HTML_START + r'<meta name="generator" content="boggle-lsp">',
    _SVG_START + r"<!-- Generator: boggle-lsp -->",
    _HTML_START + r"(<meta .*\n)+<title>.*\n<style>\n:root {\n(.*\n){4}/\* No paper size is ",
    _HTML_START + r"(<(meta|link) .*\n)+<title>.*\n<style>\n/\* Lets a page colour the board\. ",
    _SVG_START + r'(<(title|rect|text).*\n)*<svg x=.*\n<svg .* class="board (dice|grid)" viewBox=',
)


def is_export(head: bytes) -> bool:
    """Whether a file that starts so is an export, or the result of one as JSON.

    A file that only includes an export, as a page may a picture, is none.
    """
    text = head.decode(errors="replace").replace("\r\n", "\n")
    if result := re.match(r'{"mediaType": ?"[^"]+", ?"content": ?"', text):
        text = text[result.end() :].replace(r"\n", "\n").replace(r"\"", '"')
    return any(re.match(start, text) for start in _EXPORT_STARTS)


def render_template(name: str, **values: object) -> str:
    """Fills a file of `templates`. Another template may include the result as it is."""
    from markupsafe import Markup

    filled = _environment().get_template(name).render(values)
    return Markup(_UNWRITABLE.sub("\N{REPLACEMENT CHARACTER}", filled))


@cache
def _environment() -> Environment:
    """Returns the templates, which escape every value and refuse an unknown name."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("boggle_lsp.exporting"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.filters["counted"] = counted
    return templates
