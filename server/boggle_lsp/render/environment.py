"""Fills the templates of the exports, so that users' text stays text."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING

from boggle_lsp.base.wording import counted

if TYPE_CHECKING:
    from jinja2 import Environment
    from markupsafe import Markup

# XML has no way to write most of these, and a terminal would obey the others.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def render_template(name: str, **values: object) -> Markup:
    """Fills a file of `templates`. Another template may include the result as it is."""
    from markupsafe import Markup

    filled = environment().get_template(name).render(values)
    return Markup(_UNWRITABLE.sub("\N{REPLACEMENT CHARACTER}", filled))


@cache
def environment() -> Environment:
    """Returns the templates, which escape every value and refuse an unknown name."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("boggle_lsp.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.filters["counted"] = counted
    return templates
