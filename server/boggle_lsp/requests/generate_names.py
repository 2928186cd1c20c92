"""Makes generate's messages name each setting and param as the user typed it.

A message is written with JSON keys, or with a document's own. Only the caller knows whether the
user typed `minWords` in a request, `min-words` in a file, or `--min-words` on a command line.
"""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager

from boggle_lsp.base.schemas import kebab_case, load_schema
from boggle_lsp.base.wording import clip
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.wire_types import Problem

Names = Mapping[str, str]  # spellings by JSON key; a key that has none is left as it is

_KEYS = {
    spelling: key
    for key in (*SETTING_SCHEMAS, *load_schema("generate.params.schema.json").properties)
    for spelling in (key, kebab_case(key))
}
# A key of one word, such as `size`, is plain English unless it starts a message in lower case.
# What a user typed is in capitals or in a path, or else is matched whole, and so is no key.
_KEY_LIKE = re.compile(
    r"“[^”]*+”|word list \S++|"
    r"^[a-z][\w-]*+(?=[ \[])|(?<= )[a-z]++(?:[A-Z][a-z]++|-[a-z]++)++(?=[,.]?(?: |$))"
)


def typed_names(puzzle: Puzzle, params: Iterable[str]) -> Names:
    """Spells each setting as a puzzle's source has it or would, unless `params` names it."""
    document = puzzle.document
    names = {key: document.key_name(key) for key in SETTING_SCHEMAS}
    for key, setting in puzzle.given.items():
        names[key] = clip(setting.key_span.of(document.text)) or names[key]
    return names | {key: key for key in (*params, *puzzle.overrides)}


def flag_names(in_file: Container[str]) -> Names:
    """Spells each param and setting as its flag, but for those that are left to a file."""
    return {key: f"--{kebab_case(key)}" for key in _KEYS.values() if key not in in_file}


def _respelled(message: str, names: Names) -> str:
    return _KEY_LIKE.sub(lambda found: names.get(_KEYS.get(found[0], ""), found[0]), message)


def respell_problems(problems: Iterable[Problem], names: Names) -> None:
    """Changes the messages, but for remarks on a line of a file, which speak of that line."""
    for problem in problems:
        if problem["severity"] == "error" or "range" not in problem:
            problem["message"] = _respelled(problem["message"], names)


@contextmanager
def respelling_refusals(names: Names) -> Iterator[None]:
    """Changes the messages of any refusal that passes through."""
    try:
        yield
    except Refusal as refusal:
        refusal.message = _respelled(refusal.message, names)
        respell_problems(refusal.data["problems"], names)
        raise
