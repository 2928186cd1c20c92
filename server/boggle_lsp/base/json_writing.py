"""Writes JSON, for programs and for people. orjson does it, and is imported on first use."""

import re

_ASCII = bytes(range(128))
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_SURROGATES = re.compile("([\ud800-\udfff]+)")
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
    """orjson refuses integers of over 64 bits and lone surrogates, which users' JSON may hold."""
    import orjson

    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:
        match value:
            case dict():
                members = (_compact(str(key)) + b":" + _compact(value[key]) for key in value)
                return b"{" + b",".join(members) + b"}"
            case list() | tuple():
                return b"[" + b",".join(map(_compact, value)) + b"]"
            case int():
                return str(value).encode()
            case str():
                parts = _SURROGATES.split(value)
                parts[::2] = [orjson.dumps(part).decode()[1:-1] for part in parts[::2]]
                parts[1::2] = map(_escaped, parts[1::2])
                return f'"{"".join(parts)}"'.encode()
        raise


def _escaped(text: str) -> str:
    """Writes each UTF-16 unit of a text as an escape."""
    units = text.encode("utf-16-be", "surrogatepass").hex(" ", 2)
    return "\\u" + units.replace(" ", "\\u")
