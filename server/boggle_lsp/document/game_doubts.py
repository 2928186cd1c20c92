"""Warns of settings and grids that are valid, but cannot do what they seem to say."""

from collections.abc import Iterator, Mapping

from boggle_lsp.base.wording import clip, either
from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import has_sign_at_letter
from boggle_lsp.document.board.tiles import read_tiles
from boggle_lsp.document.diagnostic import Diagnostic, Note, replacing
from boggle_lsp.document.premiums import premium_for
from boggle_lsp.document.settings import BOUND_KEYS, DEFAULT_DICTIONARIES, PRESETS, Settings
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Document, PuzzleSyntax, WrittenSetting
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language, language_for
from boggle_lsp.engine.model.language_codes import is_slip, meant_by
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.engine.model.scoring import has_own_table
from boggle_lsp.engine.model.topology import COMPASS

Given = Mapping[str, WrittenSetting]

_MOST_REPORTS = 20  # special tiles


def setting_doubts(settings: Settings, given: Given, language: Language) -> Iterator[Diagnostic]:
    """Yields the doubts that follow from the settings alone."""
    values = settings.letter_values
    if not isinstance(values, str):
        yield from _unusable_letters(dict(values), given["letterValues"].span, language)
    elif values != "none" and not has_own_table(values, language.code):
        place = (given.get("letterValues") or given["rules"]).span
        yield kinds.FOREIGN_LETTER_VALUES.at(place, name=values, language=language.name)
    if settings.neighbors == 4 and not isinstance(settings.straight, bool):
        diagonals = [name for name in dict.fromkeys(settings.straight) if all(COMPASS[name])]
        if diagonals:
            yield kinds.UNUSED_DIAGONALS.at(given["straight"].span, directions=either(diagonals))


def crossed_bounds(settings: Settings, given: Given, document: Document) -> Iterator[Diagnostic]:
    """Warns of a minimum that is above its maximum, at the later of the two. No preset has any."""

    def name(key: str) -> str:
        return clip(given[key].key_span.of(document.text)) or document.key_name(key)

    for least, most in BOUND_KEYS.values():
        if least in given and most in given:
            low, high = settings.number(least) or 0, settings.number(most) or 0
            if low > high:
                other, key = sorted((least, most), key=lambda key: given[key].span.start)
                yield kinds.CROSSED_BOUNDS.at(
                    given[key].span,
                    affects=key,
                    related=[Note(given[other].span, "The other bound")],
                    least=name(least),
                    low=low,
                    most=name(most),
                    high=high,
                )


def language_doubts(
    settings: Settings, given: Given, language: Language, quote: str
) -> Iterator[Diagnostic]:
    """Reports a mistyped code, or the English lists of a preset that another language lacks."""
    place = given["language"].span
    if is_slip(language.code):
        meant = meant_by(language.code)
        fixes = [replacing(place, f"{quote}{meant}{quote}", sure=True)] if meant else []
        advice = f"{meant} for {language_for(meant).name}" if meant else "one such as fr or cy"
        yield kinds.UNKNOWN_LANGUAGE.at(place, fixes=fixes, code=language.code, advice=advice)
        return
    preset = PRESETS[settings.rules]
    wants_dictionary = preset.dictionary != "none" and "dictionary" not in given
    if wants_dictionary and language.code not in DEFAULT_DICTIONARIES:
        yield kinds.NO_BUILT_IN_LIST.at(place, language=language.name)
    if preset.required != "all" and "required" not in given:
        yield kinds.NO_EVERYDAY_LIST.at(place, language=language.name)


def _unusable_letters(
    values: Mapping[str, int], place: Span, language: Language
) -> Iterator[Diagnostic]:
    written_as: dict[str, str] = {}
    for written, value in values.items():
        letter = language.spell(written)
        other = written_as.get(letter, written)
        written_as[letter] = written
        if not is_word(letter) or len(letters_of(letter)) != 1:
            yield kinds.VALUE_OF_NO_LETTER.at(place, written=clip(written))
        elif values[other] != value:
            yield kinds.LETTER_VALUED_TWICE.at(
                place, other=clip(other), written=clip(written), letter=letter, value=value
            )


def multipliers_read_as_tiles(settings: Settings, syntax: PuzzleSyntax) -> Iterator[Diagnostic]:
    """Warns of a grid of multipliers that lacks its name, since DL and . are tiles as well."""
    if settings.letter_values == "none" or "multipliers" in syntax.premium_grids:
        return
    rows = syntax.grid.texts
    half = len(rows) // 2
    cells = set().union(*rows[half:]) if len(rows) % 2 == 0 else set()
    premiums = [premium_for("multipliers", cell) for cell in cells]
    if None not in premiums and any(premium and premium.label for premium in premiums):
        yield kinds.MULTIPLIERS_READ_AS_TILES.at(syntax.grid.rows[half].span)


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


def unread_special_tiles(
    document: Document, index: int, settings: Settings, language: Language
) -> list[Diagnostic]:
    """Reports the puzzle's special tiles, if switching those on gives it a sound board."""
    text = document.text
    is_data = not text
    could_have_one = is_data or has_sign_at_letter(document.puzzles[index].span.of(text))
    if settings.special_tiles or not could_have_one:
        return []
    syntax = document.puzzle_as(index, special_tiles=True)
    tiles, remarks = read_tiles(syntax.grid, text, language, settings.q, special_tiles=True)
    if any(found.is_error and found.affects == "board" for found in syntax.diagnostics + remarks):
        return []
    rows = syntax.grid.rows
    tokens = [token for row in rows for token in row.tiles]
    special = [token for token, tile in zip(tokens, tiles, strict=True) if tile.is_special]
    # A lone line such as `A B C/D E F/G H` or `cat/d` is more likely half-typed rows.
    slashes = sum("/" in token.text for token in special)
    are_likely_rows = len(rows) == 1 and (slashes > 1 or slashes == len(tiles))
    key = document.key_name("specialTiles")
    return [
        kinds.SPECIAL_TILES_OFF.at(span, written=clip(written), key=key)
        for written, span in ([] if are_likely_rows else special[:_MOST_REPORTS])
    ]
