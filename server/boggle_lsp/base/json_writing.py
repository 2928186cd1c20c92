"""Writes JSON, for programs and for people. orjson does it, and is imported on first use."""

import json
import re

_ASCII = bytes(range(128))
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_MOST_REPLACED = 12  # distinct characters, since each takes a pass over the whole text


def encode_json(value: object) -> bytes:
    """Writes a value for a program: compact, and in ASCII, which no terminal or pipe garbles."""
    body = _compact(value)
    if body.isascii():
        return body
    signs = set(body.translate(None, _ASCII).decode())
    if len(signs) > _MOST_REPLACED:
        return _NOT_ASCII.sub(lambda run: _escaped(run[0]), body.decode()).encode()
    for sign in signs:
        body = body.replace(sign.encode(), _escaped(sign).encode())
    return body


def json_text(value: object, *, spaced: bool = True) -> str:
    """Writes a value for a person: on one line, and with its letters as they are."""
    if not spaced:
        return _compact(value).decode()
    if isinstance(value, dict):
        members = (f"{json_text(key)}: {json_text(part)}" for key, part in value.items())
        return "{" + ", ".join(members) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(json_text, value)) + "]"
    return repr(value) if isinstance(value, float) else _compact(value).decode()


def _compact(value: object) -> bytes:
    import orjson

    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:  # users' JSON may hold a huge integer, or a lone surrogate
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="backslashreplace")


def _escaped(text: str) -> str:
    """Writes each UTF-16 unit of a text as an escape."""
    units = text.encode("utf-16-be", "surrogatepass").hex(" ", 2)
    return "\\u" + units.replace(" ", "\\u")
