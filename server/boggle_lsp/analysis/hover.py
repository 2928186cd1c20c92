"""What to say about the thing under the cursor."""

from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.analysis.drawing import drawn
from boggle_lsp.analysis.lenses import verdict_text
from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.analysis.vocabulary import FILE_SETTINGS, load_list, searchable
from boggle_lsp.analysis.why_not import why_not
from boggle_lsp.document import schemas, settings
from boggle_lsp.document.problems import clip, counted
from boggle_lsp.document.puzzle import Listed
from boggle_lsp.document.spans import Span
from boggle_lsp.engine import search
from boggle_lsp.engine.board import BLOCK, WILDCARD, Board
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.letters import letters_of

_PIN = "#"  # a letter that no tile has


class Card(NamedTuple):
    """All plain text. The front end escapes it."""

    span: Span
    heading: str
    paragraphs: Sequence[str]
    drawing: Sequence[str] = ()


def hover(analysis: Analysis, offset: int, totals: bool, cancel: Cancel) -> Card | None:
    study = analysis.study_at(offset)
    if listed := study.listed_at(offset):
        return _word_card(study, listed, cancel)
    if study.puzzle.board and (tile := study.tile_at(offset)) is not None:
        return _tile_card(study, study.puzzle.board, tile, totals, cancel)
    for key, setting in (*analysis.document.defaults.settings.items(), *study.puzzle.draft.settings.items()):
        if setting.key_span.to(setting.span).holds(offset) and not study.puzzle.audit:
            return _setting_card(study, key, setting.key_span.to(setting.span), setting.value)
    return None


def _word_card(study: Study, listed: Listed, cancel: Cancel) -> Card:
    board, wordlist = study.puzzle.board, study.vocabulary.wordlist
    verdict = next((v for v in study.verdicts(cancel) if v.listed == listed), None)
    paragraphs = [verdict_text(study, verdict)] if verdict else []
    path = verdict.path if verdict else study.witnesses([listed.word], cancel).get(listed.word)
    if path == () and board and searchable(listed.word):
        paragraphs.append(f"No path: {why_not(study, listed.word, cancel).message.replace('`', '')}.")
    if wordlist and (definition := wordlist.definition(listed.word)):
        paragraphs.append(clip(definition, 1000))
    return Card(listed.span, clip(listed.word), paragraphs, drawn(board.rows(), path) if board and path else ())


def _tile_card(study: Study, board: Board, tile: int, totals: bool, cancel: Cancel) -> Card:
    face, (row, column) = board.tiles[tile], divmod(tile, board.shape.width)
    paragraphs = [f"Tile {tile}: row {row + 1}, column {column + 1}."]
    if totals and face != BLOCK and not study.unfinished and study.vocabulary.lexicon:
        use, starts = study.survey(search.tile_use, cancel), _words_starting(study, board, tile, cancel)
        if use is None or starts is None:
            paragraphs.append("The search limit was reached, so its words were not counted.")
        else:
            paragraphs.append(f"It starts {counted(starts, 'word')} and is used by {counted(use[tile], 'word')}.")
    return Card(study.puzzle.tile_spans[tile], {BLOCK: "Block", WILDCARD: "Any letter"}.get(face, face), paragraphs)


def _words_starting(study: Study, board: Board, tile: int, cancel: Cancel) -> int | None:
    """Counts by any path, not only the witness: the tile gets a letter of its own, and so do the words."""
    if (words := study.survey(search.solve, cancel)) is None:
        return None
    face = board.tiles[tile]
    size = len(letters_of(face))
    pinned = [_PIN + "".join(letters_of(word)[size:]) for word in words if face == WILDCARD or word.startswith(face)]
    marked = board.with_tiles(_PIN if at == tile else other for at, other in enumerate(board.tiles))
    paths = search.Finder(marked).witnesses(pinned, cancel)
    return sum(bool(paths[word]) for word in pinned) if paths.keys() >= set(pinned) else None


def _setting_card(study: Study, key: str, span: Span, value: object) -> Card:
    schema = settings.SCHEMAS[key]
    paragraphs = [schema["description"], schemas.choices(schema).get(settings.value_to_text(value), "")]
    if key in FILE_SETTINGS and value != "none" and study.puzzle.settings.get(key) == value:
        wordlist, problems = load_list(study.puzzle, key, study.folders)
        paragraphs += [f"{wordlist.summary()}."] if wordlist else []
        paragraphs += [problem.message for problem in problems if problem.serious]
    name = settings.kebab(key) if study.puzzle.document.form == "text" else key
    return Card(span, name, [paragraph for paragraph in paragraphs if paragraph])
