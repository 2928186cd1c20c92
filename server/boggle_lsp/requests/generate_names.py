"""Makes generate's messages name each setting and param as the user typed it.

A message is written with JSON keys, or with a document's own. Only the caller knows whether the
user typed `minWords` in a request, `min-words` in a file, or `--min-words` on a command line.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from boggle_lsp.base.schemas import kebab_case, load_schema
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.wire_types import Problem

KeyName = Callable[[str], str]  # spells a JSON key

_KEYS = {
    spelling: key
    for key in (*SETTING_SCHEMAS, *load_schema("generate.params.schema.json").properties)
    for spelling in (key, kebab_case(key))
}
# A key of one word, such as `size`, is plain English unless it starts a message in lower case.
# What a user typed is in quotes or in capitals, or is part of a path.
_KEY_LIKE = re.compile(
    r"^[a-z][\w-]*+(?= )|(?<= )[a-z]++(?:[A-Z][a-z]++|-[a-z]++)++(?=[,.]?(?: |$))"
)


def _respelled(message: str, key_name: KeyName) -> str:
    def respell(found: re.Match[str]) -> str:
        return key_name(_KEYS[found[0]]) if found[0] in _KEYS else found[0]

    return _KEY_LIKE.sub(respell, message)


def respell_problems(problems: Iterable[Problem], key_name: KeyName) -> None:
    """Changes the messages, but for remarks on a line of a file, which speak of that line."""
    for problem in problems:
        if problem["severity"] == "error" or "range" not in problem:
            problem["message"] = _respelled(problem["message"], key_name)


@contextmanager
def respelling_refusals(key_name: KeyName) -> Iterator[None]:
    """Changes the messages of any refusal that passes through."""
    try:
        yield
    except Refusal as refusal:
        refusal.message = _respelled(refusal.message, key_name)
        refusal.args = (refusal.message,)
        respell_problems(refusal.data["problems"], key_name)
        raise
