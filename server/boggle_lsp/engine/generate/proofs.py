"""Quick proofs that no board meets a brief."""

from boggle_lsp.engine.board import BLOCK, WILDCARD
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.dice import match_dice
from boggle_lsp.engine.generate.goal import Goal
from boggle_lsp.engine.generate.placing import Placer


class Impossible(Exception):
    """No board meets the brief. The message gives the proof."""


def refute(goal: Goal, placer: Placer, cancel: Cancel) -> None:
    """Raises `Impossible`, or returns with nothing proved."""
    brief = goal.brief
    if avoided := goal.avoided_on(brief.board.tiles, cancel):
        raise Impossible(f"the fixed tiles already spell the avoided word {avoided[0]}")
    if goal.dice_for(brief.board.tiles) is None:
        raise Impossible("the dice cannot show the fixed tiles")
    _refute_words(goal, placer)
    _refute_avoided(goal, placer)
    words = goal.dictionary.count
    if brief.words[0] > words or brief.score[0] > words * max(brief.rules.scoring):
        raise Impossible(f"the word list has only {words:,} words")


def _refute_words(goal: Goal, placer: Placer) -> None:
    brief = goal.brief
    for word, spelling in zip(placer.words, placer.spellings, strict=True):
        if not spelling[0]:
            hint = " (a Q tile is QU, unless the puzzle says q: q)" if "Q" in word and brief.q_tile == "QU" else ""
            raise Impossible(f"no {'faces of the dice' if brief.dice else 'tiles'} can spell {word}{hint}")
    if (needed := placer.lacking.total()) > len(goal.free):
        raise Impossible(f"the words need {needed} more tiles, and {len(goal.free)} are open")
    fixed = [tile for tile in brief.board.tiles if tile not in (BLOCK, WILDCARD)]
    if brief.dice and match_dice([*fixed, *placer.lacking.elements()], brief.dice) is None:
        raise Impossible("the dice cannot show all the letters that the words need")


def _refute_avoided(goal: Goal, placer: Placer) -> None:
    """An avoided word inside a required one, forwards or backwards, is on every board."""
    avoided = set(goal.brief.avoided)
    for word, spelling in zip(placer.words, placer.spellings, strict=True) if avoided else ():
        tiles, place = [], 0
        while place < len(spelling) and len(spelling[place]) == 1:
            ((face, place),) = spelling[place].items()
            tiles.append(face)
        runs = ["".join(way[a:b]) for way in (tiles, tiles[::-1]) for b in range(len(way) + 1) for a in range(b)]
        if inside := avoided.intersection([word, *runs]):
            raise Impossible(f"any path of {word} also spells the avoided word {min(inside)}")
