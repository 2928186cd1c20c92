"""Makes the forms of one stem: with up to two suffixes, and one prefix."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.wordlists.hunspell.aff_file import Affix, AffixRules
from boggle_lsp.wordlists.hunspell.dic_file import Flags, Stem

Emit = Callable[[list[str]], None]  # takes some forms

_REMEMBERED_FLAGS = 4096
_STEPS_FOR_A_STATE = 40  # its memory, in list items


@dataclass(slots=True)
class _State:
    """The affixes that some letters at a word's edge satisfy, and those that need more letters."""

    depth: int
    fitting: list[Affix]
    undecided: Sequence[Affix]
    following: dict[str, _State] = field(default_factory=dict)


class _AffixIndex:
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


class _Indexes(NamedTuple):
    """The affixes that some flags name."""

    prefixes: list[_AffixIndex]
    suffixes: list[_AffixIndex]
    suffixes_of_prefixes: list[_AffixIndex]  # the others that one of the prefixes brings along


class Inflector:
    """Applies the rules of one .aff file, and tells `spend` of all the work that this takes.

    `is_playable` says whether some letters can be part of a word. Affixes that cannot, such as
    French l' and qu', are never applied, as they would multiply the forms for nothing.
    """

    def __init__(
        self, rules: AffixRules, is_playable: Callable[[str], bool], spend: Callable[[int], None]
    ) -> None:
        self._spend = spend
        self._needs_affix = rules.options.get("NEEDAFFIX")
        self._circumfix = rules.options.get("CIRCUMFIX")
        self._only_in_compound = rules.options.get("ONLYINCOMPOUND")

        def usable(affixes: Iterable[Affix], *, is_suffix: bool) -> list[Affix]:
            kept = []
            for affix in affixes:
                may_be_cut_again = is_suffix and not rules.suffixes.keys().isdisjoint(
                    affix.continuation
                )
                if not may_be_cut_again:
                    affix = affix._replace(additions=tuple(filter(is_playable, affix.additions)))
                if affix.additions and self._only_in_compound not in affix.continuation:
                    kept.append(affix)
            return kept

        prefixes = {flag: usable(each, is_suffix=False) for flag, each in rules.prefixes.items()}
        suffixes = {flag: usable(each, is_suffix=True) for flag, each in rules.suffixes.items()}
        self._prefixes = self._indexed(prefixes)
        self._suffixes = self._indexed(suffixes)
        self._brought_by = {
            flag: {brought for affix in affixes for brought in affix.continuation}
            for flag, affixes in prefixes.items()
        }
        self._indexes = lru_cache(_REMEMBERED_FLAGS)(self._look_up)

    def inflect(self, stem: Stem, emit: Emit) -> None:
        """Emits the forms of a stem that have an affix. A form may come more than once."""
        word, flags = stem
        if not flags or self._only_in_compound in flags or len(word) > MAX_WORD_LETTERS:
            return
        indexes = self._indexes(flags)
        self._add_prefixes([word], flags, (), emit)
        for first in self._suffixes_for(word, indexes.suffixes + indexes.suffixes_of_prefixes):
            base = word[: len(word) - first.cut]
            forms = [base + addition for addition in first.additions]
            if first.continuation or indexes.prefixes:
                self._go_on(forms, flags, (first,), emit)
            else:  # the usual case
                emit(forms)

    def _indexed(self, affixes: Mapping[str, list[Affix]]) -> dict[str, _AffixIndex]:
        return {flag: _AffixIndex(each, self._spend) for flag, each in affixes.items() if each}

    def _look_up(self, flags: Flags) -> _Indexes:
        ordered = sorted(flags)
        brought = [each for flag in ordered for each in self._brought_by.get(flag, ())]
        self._spend(len(brought))
        others = sorted(set(brought) - flags)
        return _Indexes(
            [self._prefixes[flag] for flag in ordered if flag in self._prefixes],
            [self._suffixes[flag] for flag in ordered if flag in self._suffixes],
            [self._suffixes[flag] for flag in others if flag in self._suffixes],
        )

    def _suffixes_for(self, word: str, indexes: list[_AffixIndex]) -> list[Affix]:
        self._spend(len(indexes))
        backwards = word[::-1]
        return [suffix for index in indexes for suffix in index.fitting(backwards)]

    def _go_on(
        self, forms: list[str], flags: Flags, suffixes: tuple[Affix, ...], emit: Emit
    ) -> None:
        """Emits forms that end in `suffixes` if they are whole, and then all that they lead to."""
        last = suffixes[-1]
        is_whole = suffixes[0].flag in flags and not self._has_circumfix(suffixes)
        if is_whole and not self._lacks_an_affix(suffixes):
            emit(forms)
        else:
            self._spend(len(forms))
        if last.combines:
            self._add_prefixes(forms, flags, suffixes, emit)
        if len(suffixes) == 1 and (indexes := self._indexes(last.continuation).suffixes):
            for form in forms:
                for second in self._suffixes_for(form, indexes):
                    base = form[: len(form) - second.cut]
                    longer = [base + addition for addition in second.additions]
                    self._go_on(longer, flags, (last, second), emit)

    def _add_prefixes(
        self, forms: list[str], flags: Flags, suffixes: tuple[Affix, ...], emit: Emit
    ) -> None:
        indexes = self._indexes(flags).prefixes
        for suffix in suffixes:
            if suffix.continuation:
                indexes = indexes + self._indexes(suffix.continuation).prefixes
        for index in indexes:
            for form in forms:
                fitting = index.fitting(form)
                self._spend(1 + len(fitting))
                for prefix in fitting:
                    if self._may_join(prefix, flags, suffixes):
                        rest = form[prefix.cut :]
                        emit([addition + rest for addition in prefix.additions])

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
