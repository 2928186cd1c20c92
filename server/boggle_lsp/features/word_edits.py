"""Edits to the lists: making a word a bonus or a required one, and where a traced word fits."""

from dataclasses import replace

from boggle_lsp.base.wording import clip
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Fix
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit
from boggle_lsp.document.syntax import Section, SectionKind
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.moves import Move
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_in


class CannotChange(Exception):
    """The word cannot become what was asked. The message says why."""


def bonus_edits(analysis: PuzzleAnalysis, word: str, *, to_bonus: bool) -> list[Edit] | None:
    """Returns the edits that make a word a bonus word or a required one, or None if unsafe.

    `bonus:` outranks the other lists, so a theme word stays in the theme, and making it required
    again undoes the edit. Only a word that would still be a bonus word is added to `words:`.
    """
    puzzle = analysis.puzzle
    vocabulary = analysis.vocabulary
    if not is_in(word, vocabulary.lexicon):
        raise CannotChange(f"{clip(word)} is not a word of this puzzle.")
    if vocabulary.is_bonus(word) == to_bonus:
        return []
    if any(listed.word == word for listed in puzzle.inherited_words("bonus")):
        raise CannotChange(f"{clip(word)} is a bonus word of the whole pack; remove it there.")
    if is_in(word, analysis.lists.review("bonus")):
        file = clip(str(puzzle.settings.bonus_file))
        raise CannotChange(f"{clip(word)} is a bonus word in {file}; remove it there.")
    source: SectionKind = "words" if to_bonus else "bonus"
    entries = [listed for listed in puzzle.own_words(source) if listed.word == word]
    is_phrase = bool(entries) and entries[0].name != word  # only `words:` takes those
    typed = entries[0].spelling if entries and not is_phrase else puzzle.in_users_case(word)
    edits = CheckedEdits(puzzle)
    if to_bonus:
        return edits.add_words("bonus", [typed])
    spans = {entry.span for entry in entries}
    if replace(vocabulary.bonus, demoted=()).among([word]):
        return edits.move_word(spans, "words", typed)
    return edits.take_back_words(spans)


def bonus_fix(cursor: Cursor) -> Fix | None:
    """Offers that change for a valid word at the cursor: unasked, only if there are bonus words."""
    subject = cursor.analysis
    if not (cursor.asked or subject.vocabulary.bonus.applies):
        return None
    own = subject.puzzle.own_words("words", "player", "allow", "bonus")
    listed = next((each for each in own if each.span.holds(cursor.offset)), None)
    if listed is None or subject.judge([listed], cursor.cancel)[0].reason:
        return None
    word = listed.word
    to_bonus = not subject.vocabulary.is_bonus(word)
    try:
        edits = bonus_edits(subject, word, to_bonus=to_bonus)
    except CannotChange:
        return None
    return Fix(bonus_title(word, to_bonus=to_bonus), tuple(edits)) if edits else None


def bonus_title(word: str, *, to_bonus: bool) -> str:
    return f"Make {clip(word)} a {'bonus' if to_bonus else 'required'} word"


def is_listed(puzzle: Puzzle, word: str, section: Section | None) -> bool:
    """Whether the list of `section`, or else `words:`, has the word already."""
    kind, player = (section.kind, section.player) if section else ("words", None)
    if (kind, player) == ("words", None):
        return word in puzzle.theme
    own = [part for part in puzzle.sections(kind) if part.player == player]
    return any(puzzle.language.spell(entry.text) == word for part in own for entry in part.words)


def belongs_in(analysis: PuzzleAnalysis, section: Section | None, move: Move) -> bool:
    """Whether a move's word may be written.

    `allow:` takes words that the dictionary lacks, and under some goals so does the theme.
    """
    if move.reason != "not-in-dictionary" or not is_word(move.word):
        return move.reason is None
    kind = section.kind if section else "words"
    is_theme = kind == "words" and analysis.game.goal.is_tiling
    return kind == "allow" or (is_theme and not analysis.vocabulary.is_hidden(move.word))
