"""Fills the templates of the exports, so that users' text stays text."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from boggle_lsp.base.translation import ENGLISH, Translator

# XML has no way to write most of these, and a terminal would obey the others.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_TEMPLATES = Environment(
    loader=PackageLoader("boggle_lsp.exporting"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)


def render_template(name: str, tr: Translator = ENGLISH, **values: object) -> str:
    """Fills a file of `templates` in the language of `tr`. Another may include the result as is."""
    filled = _TEMPLATES.get_template(name).render(values, tr=tr)
    return Markup(_UNWRITABLE.sub("\N{REPLACEMENT CHARACTER}", filled))
