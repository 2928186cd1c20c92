"""Lists every form of a dictionary, within limits on its size and on the work."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from boggle_lsp.base.files import TooLarge
from boggle_lsp.engine.budget import Progress
from boggle_lsp.wordlists.hunspell.aff_file import AffFile
from boggle_lsp.wordlists.hunspell.dic_file import DicFile, Stem
from boggle_lsp.wordlists.hunspell.inflection import Forms, Inflector
from boggle_lsp.wordlists.progress import stage
from boggle_lsp.wordlists.wordlist import Remark

_BLOCK_FORMS = 1 << 12
_BYTES_FOR_A_STEP = 2  # a limit of so many bytes allows one step of work
_STEPS_FOR_A_FORBIDDEN_FORM = 30  # it is held as a string of its own
_SURVEYING = 0.1  # its share of the time
_SAMPLES = 4
_SAMPLE_STEMS = 256
_SAMPLING_MARGIN = 2

_TOO_MANY_FORMS = (
    "its .aff file makes more forms than fit in the limit of {}. "
    "To use its stems alone, name a copy of the .dic file that has no .aff file beside it"
)


def expand(
    dic: bytes, aff: bytes, limit: int, is_playable: Callable[[str], bool], report: Progress
) -> tuple[list[str], list[Remark]]:
    """Returns a dictionary's forms in blocks of one a line, and remarks. Some forms may repeat.

    It raises `Unreadable` for a faulty file. A dictionary whose forms would be more than `limit`
    bytes is refused too, since its stems alone would have real words judged invalid.
    """
    rules = AffFile(aff)
    file = DicFile(dic, rules, stage(report, 0, _SURVEYING))
    expansion = _Expansion(rules, is_playable, limit)
    if expansion.is_far_too_large(file):
        raise TooLarge(limit, _TOO_MANY_FORMS)
    stems = file.stems(stage(report, _SURVEYING, 1))
    return expansion.blocks(stems, file.forbidden), list(file.remarks())


class _Expansion:
    """Makes forms. It counts their bytes, and the steps of work, as rules may be tried in vain."""

    def __init__(self, rules: AffFile, is_playable: Callable[[str], bool], limit: int) -> None:
        self._rules = rules
        self._limit = limit
        self._bytes_left = limit
        self._steps_left = limit // _BYTES_FOR_A_STEP
        self._inflect = Inflector(rules, is_playable, self._spend).inflect

    def is_far_too_large(self, file: DicFile) -> bool:
        """Whether each of several samples promises well over the limit, which saves finding out."""
        if len(file.sample) < _SAMPLE_STEMS:
            return False
        share = len(file.sample) / _SAMPLES / (file.count - len(file.forbidden))
        allowed = int(_SAMPLING_MARGIN * self._limit * share)
        samples = (file.sample[start::_SAMPLES] for start in range(_SAMPLES))
        return all(self._exceeds(sample, allowed) for sample in samples)

    def _exceeds(self, sample: Sequence[Stem], size: int) -> bool:
        for forms in chain.from_iterable(map(self._inflect, sample)):
            self._spend(len(forms))
            size -= _size("\n".join(forms))
            if size < 0:
                return True
        return False

    def blocks(self, stems: Iterable[Stem], forbidden: Sequence[Stem]) -> list[str]:
        """Gathers forms into blocks, since a string for each would take ten times the memory."""
        blocks = []
        waiting: list[str] = []
        for forms in self._allowed_forms(stems, forbidden):
            waiting += forms
            if len(waiting) >= _BLOCK_FORMS:
                blocks.append(self._joined(waiting))
                waiting.clear()
        blocks.append(self._joined(waiting))
        return list(filter(None, blocks))

    def _allowed_forms(self, stems: Iterable[Stem], forbidden: Sequence[Stem]) -> Forms:
        forbidden_stems = {stem.word for stem in forbidden}
        forbidden_forms = set(forbidden_stems)
        for forms in chain.from_iterable(map(self._inflect, forbidden)):
            self._spend(_STEPS_FOR_A_FORBIDDEN_FORM * len(forms), _size("\n".join(forms)))
            forbidden_forms.update(forms)
        needing_more = {self._rules.needs_affix, self._rules.only_in_compound}
        for stem in stems:
            if not self._rules.banning.isdisjoint(stem.flags):
                continue
            # An entry of its own outweighs being the form of a forbidden stem, as in Hunspell.
            if needing_more.isdisjoint(stem.flags) and stem.word not in forbidden_stems:
                yield [stem.word]
            for forms in self._inflect(stem):
                if not forbidden_forms.isdisjoint(forms):
                    self._spend(len(forms))
                    forms = [form for form in forms if form not in forbidden_forms]
                yield forms

    def _joined(self, forms: list[str]) -> str:
        block = "\n".join(filter(None, dict.fromkeys(forms)))
        self._spend(len(forms), _size(block) if block else 0)
        return block[::-1] if self._rules.notation.is_mirrored else block

    def _spend(self, steps: int, size: int = 0) -> None:
        self._steps_left -= steps
        self._bytes_left -= size
        if self._steps_left < 0 or self._bytes_left < 0:
            raise TooLarge(self._limit, _TOO_MANY_FORMS)


def _size(lines: str) -> int:
    return len(lines.encode()) + 1
