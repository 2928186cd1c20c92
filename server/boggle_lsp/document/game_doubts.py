"""Names the settings of a game that are valid, but cannot do what they seem to say."""

from collections.abc import Iterator, Mapping

from boggle_lsp.base.wording import clip, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.premiums import premium_for
from boggle_lsp.document.settings import Settings
from boggle_lsp.document.syntax import PuzzleSyntax, WrittenSetting
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letter_values import has_own_table
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.engine.model.topology import COMPASS

Given = Mapping[str, WrittenSetting]


def setting_doubts(settings: Settings, given: Given, language: Language) -> Iterator[Diagnostic]:
    """Yields the doubts that follow from the settings alone."""
    values = settings.letter_values
    if not isinstance(values, str):
        yield from _unusable_letters(dict(values), given["letterValues"], language)
    elif values != "none" and not has_own_table(values, language.code):
        place = given.get("letterValues") or given["rules"]
        yield kinds.FOREIGN_LETTER_VALUES.at(
            place.span, affects="letterValues", name=values, language=language.name
        )
    if settings.neighbors == 4 and not isinstance(settings.straight, bool):
        diagonals = [name for name in dict.fromkeys(settings.straight) if all(COMPASS[name])]
        if diagonals:
            yield kinds.UNUSED_DIAGONALS.at(
                given["straight"].span, affects="straight", directions=either(diagonals)
            )


def _unusable_letters(
    values: Mapping[str, int], setting: WrittenSetting, language: Language
) -> Iterator[Diagnostic]:
    written_as: dict[str, str] = {}
    for written, value in values.items():
        letter = language.spell(written)
        other = written_as.get(letter, written)
        written_as[letter] = written
        if not is_word(letter) or len(letters_of(letter)) != 1:
            yield kinds.VALUE_OF_NO_LETTER.at(
                setting.span, affects="letterValues", written=clip(written)
            )
        elif values[other] != value:
            yield kinds.LETTER_VALUED_TWICE.at(
                setting.span,
                affects="letterValues",
                other=clip(other),
                written=clip(written),
                letter=letter,
                value=value,
            )


def multipliers_read_as_tiles(settings: Settings, syntax: PuzzleSyntax) -> Iterator[Diagnostic]:
    """Warns of a grid of multipliers that lacks its name, since DL and . are tiles as well."""
    rows = syntax.grid.rows
    if settings.letter_values == "none" or "multipliers" in syntax.premium_grids or len(rows) % 2:
        return
    lower = rows[len(rows) // 2 :]
    cells = {tile.text for row in lower for tile in row.tiles}
    premiums = [premium_for("multipliers", cell) for cell in cells]
    if None not in premiums and any(premium and premium.label for premium in premiums):
        yield kinds.MULTIPLIERS_READ_AS_TILES.at(lower[0].span)


def nothing_to_multiply(
    settings: Settings, given: Given, syntax: PuzzleSyntax, board: Board
) -> Iterator[Diagnostic]:
    """Warns of multipliers and factors in a puzzle whose tiles are worth nothing."""
    if settings.letter_values != "none" or "values" in syntax.premium_grids:
        return
    grid = syntax.premium_grids.get("multipliers")
    if grid and grid.header and board.premiums:
        yield kinds.NO_EFFECT.at(grid.header, affects="multipliers", subject="The multipliers")
    if "lengthFactor" in given and set(settings.length_factor) != {1}:
        place = given["lengthFactor"].span
        yield kinds.NO_EFFECT.at(place, affects="lengthFactor", subject="The factors by length")
