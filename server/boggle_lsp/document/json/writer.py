"""Writes JSON with one row or word a line, so that each can have its lens."""

import json
import re

from boggle_lsp.base.json_types import JsonValue


def write_json(value: JsonValue, indent: str = "  ", margin: str = "") -> str:
    """Writes a value over several lines. `margin` is the indentation of the line it starts on."""
    inner = margin + indent
    if isinstance(value, dict) and value:
        lines = [
            f"{_on_one_line(key)}: {write_json(member, indent, inner)}"
            for key, member in value.items()
        ]
        opener, closer = "{}"
    elif isinstance(value, list) and not all(isinstance(item, int | float) for item in value):
        lines = [
            _on_one_line(item) if isinstance(item, list) else write_json(item, indent, inner)
            for item in value
        ]
        opener, closer = "[]"
    else:
        return _on_one_line(value)
    return f"{opener}\n" + ",\n".join(inner + line for line in lines) + f"\n{margin}{closer}"


def _on_one_line(value: JsonValue) -> str:
    """Half of a surrogate pair cannot be stored in a file, so it stays an escape."""
    written = json.dumps(value, ensure_ascii=False)
    return re.sub("[\ud800-\udfff]", lambda half: ascii(half[0])[1:-1], written)
