"""From the params of boggle/generate to the engine's brief."""

import math

from boggle_lsp.analysis.diagnostics import unsearchable
from boggle_lsp.analysis.vocabulary import load_list, trie_of
from boggle_lsp.api.context import Context, Params, bad_param
from boggle_lsp.api.source import SCORING, SOURCES, Source, open_source
from boggle_lsp.document.notations import Line
from boggle_lsp.document.problems import clip, counted
from boggle_lsp.document.puzzle import Listed
from boggle_lsp.document.tiles import tile_for
from boggle_lsp.engine.board import BLOCK, WILDCARD
from boggle_lsp.engine.generate.dice import DICE_SETS, Die
from boggle_lsp.engine.generate.goal import UNBOUNDED, Brief


def open_template(params: Params, context: Context) -> Source:
    """Without a source the board is blank: 4x4, or the square that the dice fill."""
    dice = params.get("dice", ())
    if not any(key in params for key in SOURCES):
        count = len(DICE_SETS[dice] if isinstance(dice, str) else dice)
        side = math.isqrt(count) if count and math.isqrt(count) ** 2 == count else 4
        params = params | {"puzzle": [[WILDCARD] * side] * side}
    uses = SCORING | {"words", "avoid", "avoidFile"}
    source = open_source(params, context, uses)
    if dice == "french" and "q" not in source.puzzle.given:  # that set has a plain Q
        return open_source(params | {"settings": params.get("settings", {}) | {"q": "q"}}, context, uses)
    return source


def theme_words(params: Params, source: Source) -> list[Listed]:
    own = [listed for listed in source.puzzle.candidates if listed.player is None]
    return source.listed(params, "words") if "words" in params else own


def avoided_words(params: Params, source: Source) -> list[Listed]:
    return [*source.puzzle.avoided, *source.listed(params, "avoid")]


def brief_for(params: Params, source: Source) -> Brief:
    puzzle, required, avoided = source.puzzle, theme_words(params, source), avoided_words(params, source)
    source.refuse_if(map(unsearchable, (*required, *avoided)))
    banned = [listed.word for listed in avoided]
    if "avoidFile" in puzzle.settings:
        wordlist, problems = load_list(puzzle, "avoidFile", source.study.folders)
        source.refuse_if(problem for problem in problems if problem.severity == "error")
        source.problems.extend(problems)
        banned += wordlist.trie if wordlist else ()
    lexicon = source.study.vocabulary.lexicon
    if source.study.vocabulary.wordlist is None:
        lexicon = (trie_of((listed.word for listed in (*required, *puzzle.allowed)), puzzle),)
    return Brief(
        board=source.board,
        rules=puzzle.rules,
        lexicon=lexicon,
        alphabet=puzzle.language.alphabet,
        q_tile=puzzle.settings["q"].upper(),
        required=tuple(dict.fromkeys(listed.word for listed in required)),
        avoided=tuple(banned),
        dice=_dice(params["dice"], source) if "dice" in params else (),
        words=_bounds(params, "Words"),
        score=_bounds(params, "Score"),
        use_every_tile=params.get("useEveryTile", False),
        maximize=params.get("maximize"),
    )


def _bounds(params: Params, name: str) -> tuple[int, int]:
    low, high = params.get(f"min{name}", 0), params.get(f"max{name}", math.inf)
    if low > high:
        raise bad_param(f"/min{name}", f"min{name} is {low}, which is above max{name}, {high}.")
    return int(min(low, UNBOUNDED)), int(min(high, UNBOUNDED))


def _dice(given: str | list[str | list[str]], source: Source) -> tuple[Die, ...]:
    dice = []
    for number, die in enumerate(DICE_SETS[given] if isinstance(given, str) else given):
        written = [token.text for token in Line(die, 0, len(die)).readings[0]] if isinstance(die, str) else die
        faces = [tile_for(face, source.puzzle.language, source.puzzle.settings["q"]) for face in written]
        if not faces or None in faces or WILDCARD in faces:
            message = f"dice[{number}] must have faces of one to three letters, or . for a block, not {clip(str(die))}."
            raise bad_param(f"/dice/{number}", message)
        dice.append(tuple(filter(None, faces)))
    if len(dice) < (tiles := len(source.board.tiles) - source.board.tiles.count(BLOCK)):
        raise bad_param("/dice", f"The board has {counted(tiles, 'tile')}, but there are only {len(dice)} dice.")
    return tuple(dice)
