"""What could be typed at the cursor."""

import json
import re
from typing import Literal, NamedTuple

from boggle_lsp.analysis.lenses import points_text
from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.document import schemas, settings
from boggle_lsp.document.draft import Draft
from boggle_lsp.document.json_syntax import place_in_json
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import LINE_END, Span, line_around
from boggle_lsp.document.text_form import KEYED, SECTIONS
from boggle_lsp.engine import search
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.letters import letters_of

MOST_WORDS = 2000


class Offer(NamedTuple):
    kind: Literal["key", "value", "word"]
    label: str
    text: str
    span: Span  # what `text` replaces
    detail: str


def complete(analysis: Analysis, offset: int, spoilers: bool, cancel: Cancel) -> list[Offer]:
    study = analysis.study_at(offset)
    if analysis.document.form == "audit":
        return []
    return (_in_text if analysis.document.form == "text" else _in_json)(study, offset, spoilers, cancel)


def as_written(puzzle: Puzzle, word: str) -> str:
    """In capitals where the puzzle's words are, else in lower case."""
    written = [token.text for section in puzzle.sections("words", "player") for token in section.words[:5]]
    lower = puzzle.language.lower(word)
    return word if (written and all(map(str.isupper, written))) or puzzle.language.spell(lower) != word else lower


def _keys() -> dict[str, str]:
    properties = schemas.resolved(settings.PUZZLE)["properties"]
    return {key: schema["description"] for key, schema in properties.items() if not key.startswith("$")}


def _in_text(study: Study, offset: int, spoilers: bool, cancel: Cancel) -> list[Offer]:
    text, draft = study.puzzle.document.text, study.puzzle.draft
    line = line_around(text, offset)
    keyed = KEYED.match(text, line.start, offset)
    if keyed and (key := settings.key_for(keyed[3] or "")):
        span = Span(
            offset - len(text[keyed.end() : offset].lstrip()), max(offset, line.start + len(line.of(text).rstrip()))
        )
        gap = " " * (span.start == keyed.end())
        return [Offer("value", v, gap + v, span, about) for v, about in schemas.choices(settings.SCHEMAS[key]).items()]
    if "#" in text[keyed.end() if keyed else line.start : offset]:
        return []
    if not keyed and re.match(r"\s*player\s", text[line.start : offset], re.IGNORECASE):  # a name is being typed
        return []
    if not draft.span.holds(offset):  # among the defaults, or in a puzzle that is still empty
        defaults = study.puzzle.document.defaults
        draft = defaults if defaults.span.holds(offset) else Draft(line)
    before = re.match(r"[\w-]*", text[max(line.start, offset - 256) : offset][::-1])
    after = re.compile(r"[\w-]*").match(text, offset)
    assert before and after
    span, offers = Span(offset - len(before[0].rstrip("-")), after.end()), []
    section = next((part for part in reversed(draft.sections) if part.span.start <= offset), None)
    board_end = draft.grid.span.end if draft.grid.span else len(text)
    if section and section.span.start < (draft.grid.header or Span(0, 0)).start <= offset:
        section = None
    listing = section.kind in ("words", "player") if section else len(LINE_END.findall(text, board_end, offset)) > 1
    if listing and spoilers:
        offers += _words(study, section.player if section else None, span, text[span.start : offset], False, cancel)
    if not text[line.start : span.start].strip():
        names = {settings.kebab(key): about for key, about in _keys().items() if key not in draft.settings}
        colon = "" if ":" in text[span.end : line.end] else ":"
        for name, about in names.items():
            spaced = " " * (bool(colon) and name not in (*SECTIONS, "board"))
            label, written = ("player", "player ") if name == "players" else (name, name + colon + spaced)
            if not listing or (span.start < offset and label.startswith(text[span.start : offset].lower())):
                offers.append(Offer("key", label, written, span, about))
    return offers


def _in_json(study: Study, offset: int, spoilers: bool, cancel: Cancel) -> list[Offer]:
    text = study.puzzle.document.text
    keys, wants_key, in_list, span = place_in_json(text, offset)
    in_puzzle = keys[:1] == ["puzzles"] or study.puzzle.draft.span.holds(offset)
    keys = keys[1:] if keys[:1] == ["puzzles"] else keys
    if wants_key:
        colon = "" if text[span.end : span.end + 80].lstrip().startswith(":") else ": "
        taken = study.puzzle.draft.settings if in_puzzle else study.puzzle.document.defaults.settings
        return [
            Offer("key", k, f'"{k}"{colon}', span, about) for k, about in _keys().items() if not keys and k not in taken
        ]
    if len(keys) == 1 and keys[0] in settings.SCHEMAS and not in_list:
        values = schemas.choices(settings.SCHEMAS[keys[0]]).items()
        return [Offer("value", v, json.dumps(settings.value_from_text(keys[0], v)), span, about) for v, about in values]
    if spoilers and (keys == ["words"] or (len(keys) == 2 and keys[0] == "players")):
        return _words(study, keys[1] if keys[1:] else None, span, text[span.start : offset].strip('"'), True, cancel)
    return []


def _words(study: Study, player: str | None, span: Span, typed: str, quoted: bool, cancel: Cancel) -> list[Offer]:
    puzzle = study.puzzle
    listed = {word for word, where, owner in puzzle.candidates if owner == player and not where.touches(span)}
    prefix = puzzle.language.spell(typed)
    words = [
        word for word in study.survey(search.solve, cancel) or () if word.startswith(prefix) and word not in listed
    ]
    offers = []
    for word in words[:MOST_WORDS]:
        label = word if len(typed) > 1 and typed.isupper() else as_written(puzzle, word)
        points = points_text(puzzle.rules.points(len(letters_of(word))))
        offers.append(Offer("word", label, f'"{label}"' if quoted else label, span, points))
    return offers
