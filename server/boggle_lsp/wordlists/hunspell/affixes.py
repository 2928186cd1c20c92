"""Affix rules, and finding those that fit a word."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boggle_lsp.wordlists.hunspell.notation import Flags

_STEPS_FOR_A_STATE = 40  # its memory, in list items


class LetterTest(NamedTuple):
    """One place of a condition: `a`, `[abc]`, `[^abc]` or `.`."""

    letters: str
    is_negated: bool = False

    def passes(self, letter: str) -> bool:
        return (letter in self.letters) != self.is_negated


ANY_LETTER = LetterTest("", is_negated=True)


class Affix(NamedTuple):
    """Rules that differ only in what they add. Each cuts letters off a word and adds others."""

    flag: str
    combines: bool  # whether an affix may stand at the word's other end too
    condition: tuple[LetterTest, ...]  # from the word's edge inwards; it covers the cut letters
    cut: int
    continuation: Flags  # the flags that the new word has
    additions: tuple[str, ...]


@dataclass(slots=True)
class _State:
    """The affixes that some letters at a word's edge satisfy, and those that need more letters."""

    depth: int
    fitting: list[Affix]
    undecided: Sequence[Affix]
    following: dict[str, _State] = field(default_factory=dict)


class AffixIndex:
    """The affixes of one flag. It tests their conditions once for each ending that it meets.

    `spend` is told of the work that this takes.
    """

    def __init__(self, affixes: Sequence[Affix], spend: Callable[[int], None]) -> None:
        self._start = _State(0, [], affixes)
        self._spend = spend

    def fitting(self, letters: Iterable[str]) -> list[Affix]:
        """Returns the affixes that fit a word, given its letters from the edge inwards."""
        state = self._start
        for letter in letters:
            state = state.following.get(letter) or self._extend(state, letter)
            if not state.undecided:
                break
        return state.fitting

    def _extend(self, state: _State, letter: str) -> _State:
        self._spend(_STEPS_FOR_A_STATE + len(state.fitting) + len(state.undecided))
        depth = state.depth + 1
        passing = [each for each in state.undecided if each.condition[depth - 1].passes(letter)]
        state.following[letter] = _State(
            depth,
            state.fitting + [each for each in passing if len(each.condition) == depth],
            [each for each in passing if len(each.condition) > depth],
        )
        return state.following[letter]
