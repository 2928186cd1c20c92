"""Says where a field goes that a script has put in the wrong part of the params.

A field's home is the top of the params, or the param that holds it, such as `settings` or `puzzle`.
"""

import re
from collections.abc import Collection, Iterator
from itertools import chain, islice

from boggle_lsp.base.json import JsonKeys, JsonObject, as_list, as_object, dig, value_at
from boggle_lsp.base.schemas import Schema, kebab_case, load_schema
from boggle_lsp.base.wording import clip, closest
from boggle_lsp.document.misspellings import is_board_synonym
from boggle_lsp.document.settings import PACK_SCHEMA, PUZZLE_SCHEMA, SETTING_SCHEMAS
from boggle_lsp.requests.wire_types import AuditRecord

_TOP = ""
# By its letters alone, this would be taken for minLongest.
_LEAST_LENGTH = re.compile("min(imum)?(word)?len(gth)?")
_MOST_GUESSES = 50  # a guess is slow, and a message may hold a million fields


def params_schema(method: str, given: Collection[str] = ()) -> Schema:
    """Returns the schema of a method's params: for an audit record, if any of its keys is given."""
    schema = load_schema(f"{method}.params.schema.json")
    if "if" not in schema.keywords:
        return schema
    return schema.part("else" if AuditRecord.__required_keys__.isdisjoint(given) else "then")


class FieldHomes:
    """Knows where each field of one request goes.

    `keywords` are those of the Python function that made the params, if one did.
    """

    def __init__(self, method: str, params: JsonObject, keywords: Collection[str]) -> None:
        self._method = method
        self._params = params
        self._keywords = keywords
        self.at_top = params_schema(method, params).properties
        # A field that has several homes is sent to the first of them.
        self._fields: dict[str, Collection[str]] = {
            _TOP: self.at_top,
            "settings": SETTING_SCHEMAS,
            "puzzle": load_schema(PUZZLE_SCHEMA).properties | load_schema(PACK_SCHEMA).properties,
        }
        for key, param in self.at_top.items():
            self._fields.setdefault(key, param.properties)

    def advice(self, keys: JsonKeys) -> str:
        """Says what to do about an unknown field, in words that follow "There is no field x"."""
        field = self._meant_by(keys)
        home = self._home_of(field, _place_of(keys))
        remedy = self._remedy(field, home)
        if not field or not remedy:
            return ""
        if self._keywords and home != "puzzle":
            field = _snake_case(field)
        if home == _place_of(keys):
            return f"; did you mean {field}?"
        if field == keys[-1]:
            return f"; it {remedy}."
        return f"; did you mean {field}, which {remedy}?"

    def cause_of_missing(self, wanted: Collection[str | int]) -> str:
        """Names a field that would give one of the `wanted` params if it were in its home."""
        for keys in islice(self._unknown_fields(), _MOST_GUESSES):
            field = self._meant_by(keys)
            home = self._home_of(field, _place_of(keys))
            if (home or field) in wanted:
                is_home = home == _place_of(keys)
                remedy = f"should be {field}" if is_home else self._remedy(field, home)
                return f"; {clip('.'.join(map(str, keys)))} {remedy}" if remedy else ""
        return ""

    def _unknown_fields(self) -> Iterator[JsonKeys]:
        yield from ((key,) for key in self._params if key not in self.at_top)
        puzzles = as_list(dig(self._params, "puzzle.puzzles"))
        holders: Iterator[JsonKeys] = chain(
            ((key,) for key in self._params),
            (("puzzle", "puzzles", index) for index in range(len(puzzles))),
        )
        for holder in holders:
            known = self._fields.get(str(holder[0]), ())
            inner = as_object(value_at(self._params, holder))
            yield from ((*holder, key) for key in inner if key not in known)

    def _meant_by(self, keys: JsonKeys) -> str:
        """Returns the field that an unknown one most likely means, or else ""."""
        place = _place_of(keys)
        name = re.sub("[-_ ]", "", str(keys[-1])).lower()
        if _LEAST_LENGTH.fullmatch(name):
            return "minLetters"
        if place == "puzzle":  # its reader has guessed at the puzzle's own fields, and at its rows
            puzzle = as_object(value_at(self._params, keys[:-1]))
            if is_board_synonym(name) and puzzle.keys().isdisjoint(["board", "puzzles"]):
                return ""
            return next((key for key in self.at_top if key.lower() == name), "")
        if name == "board" and "boards" in self.at_top:
            return "boards"
        if same := next((key for key in chain(*self._fields.values()) if key.lower() == name), ""):
            return same
        if name in self._fields:  # a param that only other methods have
            return ""
        if is_board_synonym(name) and "puzzle" in self.at_top:
            return "board"
        offered = chain.from_iterable(self._fields[home] for home in (_TOP, *self.at_top))
        return closest(name, self._fields.get(place, ())) or closest(name, offered) or ""

    def _home_of(self, field: str, place: str) -> str:
        """Picks among a field's homes. One that a puzzle has refused is a param, if it can be."""
        homes = (_TOP, place) if place == "puzzle" else (place, *self._fields)
        return next((home for home in homes if field in self._fields.get(home, ())), _TOP)

    def _remedy(self, field: str, home: str) -> str:
        """Returns the words that follow a field's name to say where it goes."""
        if home not in (_TOP, *self.at_top) and "text" not in self.at_top:
            taker = "an audit record" if "boardRows" in self.at_top else f"boggle/{self._method}"
            return f"goes inside {home}, which {taker} does not take"
        if self._keywords:
            return self._remedy_in_python(field, home)
        if home == _TOP:
            return "goes at the top of the params"
        has_text = "text" in self._params or "textDocument" in self._params
        if home not in self.at_top or (home == "puzzle" and has_text):
            return "goes in the text of the puzzle"
        return f'goes inside {home}, as in "{home}": {{"{field}": …}}'

    def _remedy_in_python(self, field: str, home: str) -> str:
        """Returns "" for a param that the function does not offer."""
        if field == "settings":
            return "is given as one keyword for each setting, such as min_letters=4"
        if field in ("text", "puzzle"):
            return "is given as the source itself"
        if home == "puzzle":
            return "goes inside the source"
        is_keyword = home == "settings" or _snake_case(field) in self._keywords
        return "is a keyword of the function" if is_keyword else ""


def _place_of(keys: JsonKeys) -> str:
    return str(keys[0]) if len(keys) > 1 else _TOP


def _snake_case(field: str) -> str:
    return kebab_case(field).replace("-", "_")
