"""Writes each generated board as a `.boggle` file."""

from boggle_lsp.analysis.list_files import FILE_SETTINGS, file_for
from boggle_lsp.api.generating.request import GenerateRequest
from boggle_lsp.base.json_types import JsonObject, JsonValue
from boggle_lsp.document.board.writer import board_lines, board_value
from boggle_lsp.document.json.writer import write_json
from boggle_lsp.document.setting_text import value_from_text, value_to_text
from boggle_lsp.document.spans import LINE_END
from boggle_lsp.document.text.writer import puzzle_text
from boggle_lsp.engine.model.board import Board


class PuzzleWriter:
    """Holds a request's settings and words, to write them around each of its boards."""

    def __init__(self, request: GenerateRequest) -> None:
        puzzle = request.source.puzzle
        settings: JsonObject = {key: setting.value for key, setting in puzzle.given.items()}
        for key in FILE_SETTINGS:  # the output must find its lists from the working folder too
            file = file_for(puzzle, key, request.source.analysis.folders)
            if file != file_for(puzzle, key, ()):
                settings[key] = str(file)
        lists = {
            "words": request.theme_words,
            "allow": puzzle.allowed,
            "bonus": puzzle.demoted,
            "avoid": request.avoided_words,
        }
        self._language = puzzle.language
        self._fits_text = all(_can_be_text(key, value) for key, value in settings.items())
        self._model: JsonObject = settings | {"board": []}
        self._model |= {
            key: [listed.word for listed in words] for key, words in lists.items() if words
        }

    def text_with(self, board: Board) -> str:
        """Returns the text form, unless a setting can be said only in JSON."""
        if self._fits_text:
            return puzzle_text(self._model, board_lines(board, self._language))
        return write_json(self._model | {"board": board_value(board, self._language)}) + "\n"


def _can_be_text(key: str, value: JsonValue) -> bool:
    text = value_to_text(value)
    return value_from_text(key, text.strip()) == value and not LINE_END.search(text)
