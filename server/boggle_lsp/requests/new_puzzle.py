"""An editor's New puzzle: a game and some pasted words become the text of a filled puzzle."""

import re
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.json import JsonObject
from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.document.model import PuzzleText
from boggle_lsp.document.parse import parse
from boggle_lsp.document.settings import PRESETS
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.features.source_actions import has_rows_in_a_list
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.fill_and_roll import Rewritten, filled_text, rolled_text
from boggle_lsp.wordlists.formats.theme_words import ThemeWords, read_theme_words
from boggle_lsp.wordlists.wordlist import Remark

_SECONDS_AT_USUAL_SIZE = 2  # after which the words get a board that suits them
_NO_WORDS = "List the words under words:, and then use Make a board for the words."
_MOST_NAMED = 5
_NARROWEST = 3  # columns
_FLAG_ADVICE = re.compile(r" \(--\w+ [^)]*\)| --column takes [^.]*\.")  # of no use in an editor
# One typed line, unless it has a clue or a heading, or is one quoted phrase.
_LINE_OF_WORDS = re.compile(r'(?!"[^"]*"$|.* [-–—] )[^\n\r\t=:“]*')


class NewGame(NamedTuple):
    """A game on offer. One with no usual `size` is made of its words, and so needs some."""

    title: str
    description: str
    size: str | None = "4x4"
    prompt: str = "Words to put on the board, or none for a random board"


GAMES = {
    "word-find": NewGame("Word search", "Words in straight lines", None, "The words to hide"),
    "classic": NewGame("Boggle", "As many words as possible on 4×4 tiles"),
    "strands": NewGame(
        "Strands",
        "Theme words that use every tile once",
        None,
        "The spangram, and then the theme words; 48 letters in all fill the usual board",
    ),
    "squaredle": NewGame("Squaredle", "All the everyday words, with the others as a bonus"),
    "big": NewGame("Big Boggle", "5×5 tiles, and words of four letters or more", "5x5"),
    "super-big": NewGame("Super Big Boggle", "6×6 tiles, and words of four letters or more", "6x6"),
    "word-hunt": NewGame("Word Hunt", "Scores in hundreds, by length"),
    "ruzzle": NewGame("Ruzzle", "Letter values, and points for length"),
    "word-blitz": NewGame("Word Blitz", "Letter values, and points for length"),
    "wordament": NewGame("Wordament", "Letter values, multiplied for length"),
    "word-search": NewGame("Word Search exercise", "For programmers: paths bend, on four sides"),
}


def new_puzzle(
    rules: str, language: Language, pasted: str, context: Context
) -> tuple[str, list[str]]:
    """Returns a new document, and what to tell the user. It has no board if none was found."""
    game = GAMES[rules]
    try:
        words, clues, remarks = read_theme_words(pasted, language, _column_of(pasted, language))
    except Unreadable as error:
        words, clues, remarks = ThemeWords([], {}, [Remark(True, f"No word was read: {error}.")])
    model: JsonObject = {"title": game.title, "rules": rules}
    if language.code != "en":
        model["language"] = language.code
    if PRESETS[rules].tiling and words:
        model["spangram"] = words.pop(0)
    text = PuzzleText(model | {"words": [*words], "clues": {**clues}}, language).with_rows([])
    if has_rows_in_a_list(parse(text).puzzles[0]):  # as four words of four letters seem to be
        text = re.sub(r"(?m)^\w+$", r"\g<0>,", text)
    messages = [_FLAG_ADVICE.sub("", remark.message) for remark in remarks]
    if long := [f"“{clip(entry)}”" for entry in words if entry.count(" ") > 1]:
        names = first_few(long, len(long), _MOST_NAMED)
        messages.append(f"Read as one entry: {names}. If they are several words, add commas.")
    try:
        text, told, shortfall = _with_board(text, game, context)
        messages += [*told, shortfall] if shortfall else told
    except Refusal as refusal:
        messages.append(refusal.message)
    if remarks:  # some of it is no entry and no clue, and would be lost
        text += "\n# As pasted:\n" + "".join(f"#   {line}\n" for line in pasted.splitlines())
    return text, messages


def _column_of(pasted: str, language: Language) -> str | None:
    """Says where the words are, if they were typed as asked: on one line, or as `word = clue`."""
    if _LINE_OF_WORDS.fullmatch(pasted.strip()):
        return "all"
    entries = (line.partition("=")[0] for line in pasted.splitlines() if line.strip())
    has_clues = "=" in pasted and "\t" not in pasted
    return "1" if has_clues and all(map(is_word, map(language.spell_entry, entries))) else None


def _with_board(text: str, game: NewGame, context: Context) -> Rewritten:
    analysis = DocumentAnalysis(text, context.services).puzzles[0]
    if not analysis.puzzle.theme_words:
        if game.size is None:
            raise Refusal("invalid-puzzle", _NO_WORDS)
        return rolled_text(analysis, {"size": game.size}, context)
    if game.size:
        with suppress(Refusal):
            options: JsonObject = {"size": game.size, "timeLimit": _SECONDS_AT_USUAL_SIZE}
            if not (filled := filled_text(analysis, options, context)).shortfall:
                return filled
    filled = filled_text(analysis, {}, context)
    board = DocumentAnalysis(filled.text, context.services).puzzles[0].puzzle.board
    # Fill again would keep a strip of tiles, so only the remark on how to widen it is returned.
    is_strip = filled.remarks and board and board.topology.width < _NARROWEST
    return filled._replace(text=text) if is_strip else filled
