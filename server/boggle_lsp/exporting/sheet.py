"""A sheet to print: one HTML file with a page for each puzzle, and then the answer key."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from unicodedata import bidirectional

from boggle_lsp.base.wording import display_width
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import COMPASS, WordPaths
from boggle_lsp.exporting import sheet_layout
from boggle_lsp.exporting.board import direction_of, draw_board
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.exporting.instructions import instructions, scoring_note, title_of, word_lengths
from boggle_lsp.game.answer_key import Answer, AnswerKey
from boggle_lsp.game.drawing import coordinates

# Text of more columns than these is set in smaller type.
_LONG_TITLE = 36
_LONG_CLUE = 80
_MOST_DRAWINGS = 12  # of one board; the paths that then still overlap are given in words
# The drawings stand beside the words up to this width in millimetres, and this many theme words.
_WIDEST_BESIDE = 115
_MOST_BESIDE = 20
_COMPASS_POINTS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
_ARROWS = {COMPASS[point]: arrow for point, arrow in zip(_COMPASS_POINTS, "→↘↓↙←↖↑↗", strict=True)}


def render_sheet(puzzles: Sequence[AnswerKey], cancel: Cancel, *, with_key: bool = True) -> str:
    """Returns the whole file. Without the key, it holds no answer but those of a bank."""
    pages = []
    keys = []
    for key in puzzles:
        cancel.check()
        number = key.puzzle.index + 1 if len(puzzles) > 1 else None
        pages.append(_puzzle_page(key, number))
        if with_key and key.answers:
            keys.append(_printed_key(key, number))
    tr = puzzles[0].game.translator
    of_pack = tr("{count} puzzle", "{count} puzzles", count=len(puzzles))
    return render_template(
        "sheet/sheet.html",
        tr,
        title=title_of(puzzles[0]) if len(puzzles) == 1 else of_pack,
        layout=sheet_layout,
        pages=pages,
        keys=keys,
    )


def _puzzle_page(key: AnswerKey, number: int | None) -> str:
    message = key.puzzle.message_words
    return render_template(
        "sheet/puzzle.html",
        key.game.translator,
        key=key,
        title=title_of(key),
        number=number,
        has_long_title=display_width(title_of(key)) > _LONG_TITLE,
        has_long_clue=display_width(key.puzzle.settings.clue) > _LONG_CLUE,
        instructions=instructions(key),
        scoring=scoring_note(key),
        board=draw_board(key, {}, on_sheet=True),
        theme_words=[_written(key, answer) for answer in key.theme],
        clues=[_clue(key, answer) for answer in key.theme] if _has_numbers(key) else [],
        secret_words=[answer.spelling for answer in key.secret],
        blanks=[len(letters_of(word)) for word in message],
        is_right_to_left=bool(message) and bidirectional(message[0][0]) in ("R", "AL"),
        layout=sheet_layout,
    )


def _written(key: AnswerKey, answer: Answer) -> str:
    """Returns an answer as it is printed. Only a word in capitals follows the tiles' case."""
    is_lowered = key.puzzle.settings.letter_case == "lower" and answer.spelling.isupper()
    return key.puzzle.language.lower(answer.spelling) if is_lowered else answer.spelling


def _has_numbers(key: AnswerKey) -> bool:
    """Whether numbered clues stand in the place of a bank's words."""
    return key.game.goal.shown_bank(key.puzzle) == "clues"


def _clue(key: AnswerKey, answer: Answer) -> tuple[str, str]:
    """Returns a word's clue and its lengths. With no clue, the word."""
    if not (clue := key.puzzle.clues.get(answer.word)):
        return _written(key, answer), ""
    return clue, word_lengths(key, answer)


def _printed_key(key: AnswerKey, number: int | None) -> str:
    """Draws the theme words on one or more boards. Where all words count, it lists the others."""
    board = key.board
    settings = key.puzzle.settings
    laid = key.theme + key.secret
    groups = _drawn_together(board, laid)
    drawn = {word for paths in groups for word in paths}
    others = [] if key.game.goal.seeks_theme else key.others
    clues = {} if _has_numbers(key) else key.puzzle.clues
    entries = [
        (position, answer, _place(board, answer, answer.word in drawn), clues.get(answer.word))
        for position, answer in enumerate(laid, 1)
    ]
    lines = [answer.spelling + (clue or "") for _, answer, _, clue in entries]
    lines += filter(None, [settings.message])
    headings = bool(key.secret) + bool(settings.message)
    may_share = number is not None and len(groups) == 1 and not (others or settings.large_print)
    shared_width = may_share and sheet_layout.shared_key_width(board.topology, lines, headings)
    width = shared_width or sheet_layout.key_width(
        board.topology, has_paths=bool(laid), is_large=settings.large_print
    )
    is_narrow = len(groups) * width <= _WIDEST_BESIDE and not settings.large_print
    is_beside = is_narrow and len(laid) <= _MOST_BESIDE
    return render_template(
        "sheet/key.html",
        key.game.translator,
        key=key,
        title=title_of(key),
        number=number,
        drawings=[(paths, draw_board(key, paths, on_sheet=True)) for paths in groups],
        drawing_width=width,
        arrangement="half" if shared_width else "beside" if is_beside else "",
        columns=2 if shared_width or settings.large_print else 1 if is_beside else 4,
        written=lambda answer: _written(key, answer),
        has_numbers=_has_numbers(key),
        theme=entries[: len(key.theme)],
        secret=entries[len(key.theme) :],
        others=_by_length(answer for answer in others if answer.role != "bonus"),
        bonus=_by_length(answer for answer in others if answer.role == "bonus"),
    )


def _drawn_together(board: Board, answers: Sequence[Answer]) -> list[WordPaths]:
    """Returns the words of each drawing. Nobody can follow bending paths that share a tile."""
    if board.straight is not None or not answers:
        return [{answer.word: answer.path for answer in answers}]
    groups: list[tuple[set[int], WordPaths]] = [(set(), {}) for _ in range(_MOST_DRAWINGS)]
    for answer in answers:
        for taken, paths in groups:
            if taken.isdisjoint(answer.path):
                taken.update(answer.path)
                paths[answer.word] = answer.path
                break
    return [paths for _, paths in groups if paths]


def _place(board: Board, answer: Answer, is_drawn: bool) -> str:
    """Gives the row and column where a word starts, and its direction if it has only one."""
    named = answer.path[:1] if is_drawn else answer.path
    place = " ".join(coordinates(board, index) for index in named)
    if board.straight is None or len(answer.path) < 2:
        return place
    return f"{place}\N{NO-BREAK SPACE}{_ARROWS[direction_of(board, *answer.path[:2])]}"


def _by_length(answers: Iterable[Answer]) -> list[tuple[int, list[Answer]]]:
    """Returns each length with its words, from the longest."""
    groups = defaultdict(list)
    for answer in answers:
        groups[len(letters_of(answer.word))].append(answer)
    return sorted(groups.items(), reverse=True)
