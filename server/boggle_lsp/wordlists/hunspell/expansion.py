"""Lists every form of a dictionary, within limits on its size and on the work."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from boggle_lsp.base.files import TooLarge
from boggle_lsp.base.wording import clip
from boggle_lsp.engine.budget import Progress
from boggle_lsp.wordlists.hunspell.aff_file import AffFile
from boggle_lsp.wordlists.hunspell.dic_file import DicFile, Stem
from boggle_lsp.wordlists.hunspell.inflection import Forms, Inflector
from boggle_lsp.wordlists.progress import stage
from boggle_lsp.wordlists.wordlist import Remark

_BANNING = ("FORBIDDENWORD", "FORBIDWARN")  # they make non-words of a stem and all its forms
_BLOCK_FORMS = 1 << 12
_BYTES_FOR_A_STEP = 2  # a limit of so many bytes allows one step of work
_STEPS_FOR_A_FORBIDDEN_FORM = 30  # it is held as a string of its own
_STEMS_FOR_A_REPORT = 256
_SURVEYING = 0.1  # its share of the time
_SAMPLES = 4
_SAMPLE_STEMS = 256
_SAMPLING_MARGIN = 2
_TOLERATED_PERCENT = 10  # of stems that are missing, or have flags with no meaning

_TOO_MANY_FORMS = (
    "its .aff file makes more forms than fit in the limit of {}. "
    "To use its stems alone, name a copy of the .dic file that has no .aff file beside it"
)
_COMPOUNDS = Remark(
    False,
    "Its .aff file lets words join into compounds, which cannot be listed. "
    "Only the compounds in its .dic file count; add others under allow.",
)


class _Survey:
    """What one pass over the stems shows."""

    def __init__(self, stems: DicFile, rules: AffFile, report: Progress) -> None:
        self.count = 0
        self.forbidden: list[Stem] = []
        self.sample: list[Stem] = []  # of the others, from every part of the file
        self.has_compound_parts = False
        self.with_undefined_flags = 0
        self.first_undefined = ""  # such a stem
        banning = rules.flags_of(*_BANNING)
        defined = {*rules.prefixes, *rules.suffixes, *rules.options.values(), *rules.compounding}
        stride = stems.line_count // (_SAMPLES * _SAMPLE_STEMS) + 1
        for stem in _reported(stems, stems.line_count, report):
            self.count += 1
            if not banning.isdisjoint(stem.flags):
                self.forbidden.append(stem)
            elif self.count % stride == 0:
                self.sample.append(stem)
            if not defined.issuperset(stem.flags):
                self.with_undefined_flags += 1
                self.first_undefined = self.first_undefined or stem.word
            # English has compounds only for numbers such as 21st, which no board spells.
            if not rules.compounding.isdisjoint(stem.flags) and stem.word.isalpha():
                self.has_compound_parts = True


def expand(
    dic: bytes, aff: bytes, limit: int, is_playable: Callable[[str], bool], report: Progress
) -> tuple[list[str], list[Remark]]:
    """Returns a dictionary's forms in blocks of one a line, and remarks. Some forms may repeat.

    It raises `Unreadable` for a faulty file. A dictionary whose forms would be more than `limit`
    bytes is refused too, since its stems alone would have real words judged invalid.
    """
    rules = AffFile(aff)
    stems = DicFile(dic, rules.notation)
    survey = _Survey(stems, rules, stage(report, 0, _SURVEYING))
    expansion = _Expansion(rules, is_playable, limit)
    if expansion.is_far_too_large(survey):
        raise TooLarge(limit, _TOO_MANY_FORMS)
    reported = _reported(stems, survey.count, stage(report, _SURVEYING, 1))
    blocks = expansion.blocks(reported, survey.forbidden)
    return blocks, list(_remarks(survey, stems.announced, rules))


class _Expansion:
    """Makes forms. It counts their bytes, and the steps of work, as rules may be tried in vain."""

    def __init__(self, rules: AffFile, is_playable: Callable[[str], bool], limit: int) -> None:
        self._rules = rules
        self._limit = limit
        self._bytes_left = limit
        self._steps_left = limit // _BYTES_FOR_A_STEP
        self._inflect = Inflector(rules, is_playable, self._spend).inflect

    def is_far_too_large(self, survey: _Survey) -> bool:
        """Whether each of several samples promises well over the limit, which saves finding out."""
        if len(survey.sample) < _SAMPLE_STEMS:
            return False
        share = len(survey.sample) / _SAMPLES / (survey.count - len(survey.forbidden))
        allowed = int(_SAMPLING_MARGIN * self._limit * share)
        samples = (survey.sample[start::_SAMPLES] for start in range(_SAMPLES))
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
        banning = self._rules.flags_of(*_BANNING)
        needing_more = self._rules.flags_of("NEEDAFFIX", "ONLYINCOMPOUND")
        for stem in stems:
            if not banning.isdisjoint(stem.flags):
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


def _reported(stems: Iterable[Stem], total: int, report: Progress) -> Iterator[Stem]:
    for number, stem in enumerate(stems):
        if number % _STEMS_FOR_A_REPORT == 0:
            report(number / total)
        yield stem


def _remarks(survey: _Survey, announced: int, rules: AffFile) -> Iterator[Remark]:
    if 100 * survey.with_undefined_flags > _TOLERATED_PERCENT * survey.count:
        first = survey.first_undefined[:: -1 if rules.notation.is_mirrored else 1]
        message = (
            f"Its .aff file does not define the flags of {survey.with_undefined_flags:,} of its "
            f'{survey.count:,} stems, such as "{clip(first)}", so forms may be missing. '
            "Check that the .aff is whole, and belongs to this .dic."
        )
        yield Remark(True, message)
    missing = announced - survey.count
    if missing > _SAMPLE_STEMS and 100 * missing > _TOLERATED_PERCENT * announced:
        message = (
            f"Its .dic file announces {announced:,} stems but holds {survey.count:,}, "
            "so it may be cut short."
        )
        yield Remark(True, message)
    affixes = chain(*rules.prefixes.values(), *rules.suffixes.values())
    if survey.has_compound_parts or any(rules.compounding & each.continuation for each in affixes):
        yield _COMPOUNDS
