"""Word lists that are JSON, alone or under a comment, a title or a code fence.

The members are parsed a few thousand at a time, as all of them at once take too much memory.
"""

import json
import re
from collections.abc import Generator, Iterator

from boggle_lsp.base.files import Unreadable
from boggle_lsp.engine.model.language import visible
from boggle_lsp.wordlists.formats.entries import Written
from boggle_lsp.wordlists.formats.lines import COMMENTS, blocks, content_lines, head_lines

_COMMENTS = (*COMMENTS, "/*", "*", "<!--")
_CLOSERS = {"[": "]", "{": "}"}
_WRONG_SHAPE = "a JSON word list is an array of strings, or an object of words and definitions"

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_BETWEEN_STRINGS = r'[^"\[\]{},]*+'
_MEMBER = f"{_BETWEEN_STRINGS}(?:{_STRING}{_BETWEEN_STRINGS}){{0,2}}"
_SOME_MEMBERS = re.compile(f"{_MEMBER}(?:,{_MEMBER}){{0,4095}}")
_START = re.compile(r'[\[{]\s*+["\[\]{}]')
_WRAPPER = re.compile(rf"\{{\s*+{_STRING}\s*+:\s*+(?=\[)")  # as in {"words": [...]}
_WRAPPER_END = re.compile(r"\s*+\}")


def json_start(text: str) -> int | None:
    """Returns where a list's JSON starts, or None if it is not JSON."""
    for line in head_lines(text, _COMMENTS):
        content = line.text.strip()
        if content.startswith(tuple(_CLOSERS)):
            start = text.index(content[0], line.start)
            return start if _START.match(text, start) else None
        is_title = " " in content or content.endswith(":") or line.is_set_apart
        if not is_title:
            break
    return None


def json_entries(text: str, start: int) -> Iterator[Written]:
    """Reads an array of words, or an object of words and definitions."""
    if wrapper := _WRAPPER.match(text, start):
        end = yield from _members(text, wrapper.end())
        if not (closer := _WRAPPER_END.match(text, end)):
            raise Unreadable(_WRONG_SHAPE)
        end = closer.end()
    else:
        end = yield from _members(text, start)
    is_fenced = text.find("```", 0, start) >= 0
    for block in blocks(text, end):
        lines = content_lines(block, _COMMENTS)
        if lines and (not is_fenced or '"' in block):
            raise _syntax_refusal("Extra data", text, end)


def _members(text: str, start: int) -> Generator[Written, None, int]:
    """Reads the array or object at `start`, and returns where it ends."""
    opener = text[start]
    closer = _CLOSERS[opener]
    while members := _SOME_MEMBERS.match(text, start + 1):
        following = text[members.end() : members.end() + 1]
        if following in _CLOSERS:
            raise Unreadable(_WRONG_SHAPE)
        try:
            parsed = json.loads(f"{opener}{members[0]}{closer}")
        except json.JSONDecodeError as error:
            raise _syntax_refusal(error.msg, text, start + error.pos) from None
        except ValueError:  # a number with thousands of digits
            raise Unreadable(_WRONG_SHAPE) from None
        if parsed:
            yield _written(parsed)
        start = members.end()
        if following == closer:
            return start + 1
        if following != ",":
            break
    raise _syntax_refusal(f"Expecting ',' or '{closer}'", text, start)


def _written(members: list[object] | dict[str, object]) -> Written:
    words = [visible(word).strip() for word in members if isinstance(word, str)]
    if len(words) != len(members):
        raise Unreadable(_WRONG_SHAPE)
    entries = [word.replace("\n", " ") for word in words]
    if isinstance(members, list):
        return Written("\n".join(entries))
    if None in members.values():
        raise Unreadable(_WRONG_SHAPE)
    pairs = zip(entries, members.values(), strict=True)
    definitions = [(word, about) for word, about in pairs if isinstance(about, str)]
    return Written("\n".join(entries), definitions=definitions)


def _syntax_refusal(fault: str, text: str, place: int) -> Unreadable:
    return Unreadable(
        f"it starts like JSON but is not ({json.JSONDecodeError(fault, text, place)})"
    )
