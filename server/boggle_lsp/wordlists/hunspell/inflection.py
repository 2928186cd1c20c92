"""Makes the forms of one stem: with up to two suffixes, and one prefix."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.wordlists.hunspell.aff_file import AffFile, Affix, Flags
from boggle_lsp.wordlists.hunspell.dic_file import Stem

Forms = Iterator[list[str]]  # a few forms at a time

_REMEMBERED_FLAGS = 4096
_STEPS_FOR_A_NODE = 40  # its memory, in list items


@dataclass(slots=True)
class _Node:
    """Where some letters at a word's edge lead, in the tree of one flag's conditions.

    The tree grows as words need it, so that the conditions are tested once for each ending.
    """

    undecided: Sequence[Affix]  # these need more letters
    fitting: list[Affix] = field(default_factory=list)
    depth: int = 0
    following: dict[str, _Node] = field(default_factory=dict)


class _Trees(NamedTuple):
    """The affixes that some flags name."""

    prefixes: list[_Node]
    suffixes: list[_Node]
    first_suffixes: list[_Node]  # with the others that one of the prefixes brings along


class Inflector:
    """Applies the rules of one .aff file, and tells `spend` of all the work that this takes.

    `is_playable` says whether some letters can be part of a word. Affixes that cannot, such as
    French l' and qu', are never applied, as they would multiply the forms for nothing.
    """

    def __init__(
        self, rules: AffFile, is_playable: Callable[[str], bool], spend: Callable[[int], None]
    ) -> None:
        self._spend = spend
        self._needs_affix = rules.needs_affix
        self._circumfix = rules.circumfix
        self._only_in_compound = rules.only_in_compound

        def trees(by_flag: dict[str, list[Affix]], *, is_suffix: bool) -> dict[str, _Node]:
            usable: dict[str, list[Affix]] = {}
            for affix in chain.from_iterable(by_flag.values()):
                may_be_cut = is_suffix and not by_flag.keys().isdisjoint(affix.continuation)
                if not may_be_cut:
                    affix = affix._replace(additions=tuple(filter(is_playable, affix.additions)))
                if affix.additions and self._only_in_compound not in affix.continuation:
                    usable.setdefault(affix.flag, []).append(affix)
            return {flag: _Node(affixes) for flag, affixes in usable.items()}

        self._prefixes = trees(rules.prefixes, is_suffix=False)
        self._suffixes = trees(rules.suffixes, is_suffix=True)
        self._brought_by = {
            flag: {brought for affix in root.undecided for brought in affix.continuation}
            for flag, root in self._prefixes.items()
        }
        self._trees = lru_cache(_REMEMBERED_FLAGS)(self._look_up)

    def inflect(self, stem: Stem) -> Forms:
        """Yields the forms of a stem that have an affix. A form may come more than once."""
        word, flags = stem
        if flags and self._only_in_compound not in flags and len(word) <= MAX_WORD_LETTERS:
            trees = self._trees(flags)
            if trees.prefixes:
                yield from self._with_prefix([word], flags, ())
            yield from self._with_suffix(word, flags, (), trees.first_suffixes)

    def _look_up(self, flags: Flags) -> _Trees:
        ordered = sorted(flags)
        brought = [each for flag in ordered for each in self._brought_by.get(flag, ())]
        self._spend(len(brought))
        with_brought = ordered + sorted(set(brought) - flags)
        return _Trees(
            [self._prefixes[flag] for flag in ordered if flag in self._prefixes],
            [self._suffixes[flag] for flag in ordered if flag in self._suffixes],
            [self._suffixes[flag] for flag in with_brought if flag in self._suffixes],
        )

    def _fitting(self, node: _Node, letters: Iterable[str]) -> list[Affix]:
        """Returns the affixes of a tree that fit a word's letters, from its edge inwards."""
        for letter in letters:
            node = node.following.get(letter) or self._grow(node, letter)
            if not node.undecided:
                break
        return node.fitting

    def _grow(self, node: _Node, letter: str) -> _Node:
        self._spend(_STEPS_FOR_A_NODE + len(node.fitting) + len(node.undecided))
        passing = [each for each in node.undecided if each.condition[node.depth].passes(letter)]
        depth = node.depth + 1
        undecided = [each for each in passing if len(each.condition) > depth]
        decided = [each for each in passing if len(each.condition) == depth]
        node.following[letter] = _Node(undecided, node.fitting + decided, depth)
        return node.following[letter]

    def _with_suffix(
        self, word: str, flags: Flags, inner: tuple[Affix, ...], trees: list[_Node]
    ) -> Forms:
        """Yields all that comes of adding a suffix to a word, which has the suffixes `inner`."""
        self._spend(len(trees))
        backwards = word[::-1]
        is_plain_stem = not inner and not self._trees(flags).prefixes
        for suffix in [each for tree in trees for each in self._fitting(tree, backwards)]:
            base = word[: len(word) - suffix.cut]
            forms = [base + addition for addition in suffix.additions]
            if is_plain_stem and not suffix.continuation:  # the usual case
                yield forms
                continue
            suffixes = (*inner, suffix)
            is_whole = suffixes[0].flag in flags and not self._has_circumfix(suffixes)
            if is_whole and not self._lacks_an_affix(suffixes):
                yield forms
            else:
                self._spend(len(forms))
            if suffix.combines:
                yield from self._with_prefix(forms, flags, suffixes)
            if not inner and (outer := self._trees(suffix.continuation).suffixes):
                for form in forms:
                    yield from self._with_suffix(form, flags, suffixes, outer)

    def _with_prefix(self, forms: list[str], flags: Flags, suffixes: tuple[Affix, ...]) -> Forms:
        trees = self._trees(flags).prefixes
        for suffix in suffixes:
            if suffix.continuation:
                trees = trees + self._trees(suffix.continuation).prefixes
        for tree in trees:
            for form in forms:
                fitting = self._fitting(tree, form)
                self._spend(1 + len(fitting))
                for prefix in fitting:
                    if self._may_join(prefix, flags, suffixes):
                        rest = form[prefix.cut :]
                        yield [addition + rest for addition in prefix.additions]

    def _may_join(self, prefix: Affix, flags: Flags, suffixes: tuple[Affix, ...]) -> bool:
        """Whether a prefix makes a word of a stem that has `flags` and carries `suffixes`."""
        needs_suffix = self._needs_affix in prefix.continuation
        if not suffixes:  # Hunspell lets the first half of a circumfix stand alone
            return not needs_suffix
        inner, *outer = suffixes
        if not prefix.combines or (needs_suffix and self._lacks_an_affix(suffixes)):
            return False
        is_circumfix = self._circumfix in prefix.continuation
        if not is_circumfix and self._has_circumfix(suffixes):
            return False
        if outer and prefix.flag in outer[0].continuation:
            # The outer suffix brings the prefix, so the rest must be a word without either.
            return inner.flag in flags and not self._has_circumfix((inner,))
        is_licensed = inner.flag in flags or inner.flag in prefix.continuation
        return inner.combines and is_licensed and is_circumfix == self._has_circumfix((inner,))

    def _has_circumfix(self, suffixes: tuple[Affix, ...]) -> bool:
        return self._circumfix is not None and any(
            self._circumfix in suffix.continuation for suffix in suffixes
        )

    def _lacks_an_affix(self, suffixes: tuple[Affix, ...]) -> bool:
        """Whether there is no suffix, or only such as need a further affix."""
        return all(self._needs_affix in suffix.continuation for suffix in suffixes)
