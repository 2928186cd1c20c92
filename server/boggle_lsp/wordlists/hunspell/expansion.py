"""Lists every form of a dictionary, within limits on its size and on the work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from boggle_lsp.base.files import TooLarge
from boggle_lsp.base.wording import clip
from boggle_lsp.wordlists.hunspell.aff_file import AffixRules, read_aff
from boggle_lsp.wordlists.hunspell.dic_file import DicFile, Stem
from boggle_lsp.wordlists.hunspell.inflection import Inflector
from boggle_lsp.wordlists.progress import Report, stage
from boggle_lsp.wordlists.wordlist import Remark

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


def expand(
    dic: bytes, aff: bytes, limit: int, is_playable: Callable[[str], bool], report: Report
) -> tuple[list[str], list[Remark]]:
    """Returns a dictionary's forms in blocks of one a line, and remarks. Some forms may repeat.

    It raises `Unreadable` for a faulty file. A dictionary whose forms would be more than `limit`
    bytes is refused too, since its stems alone would have real words judged invalid.
    """
    rules = read_aff(aff)
    stems = DicFile(dic, rules.notation)
    survey = _survey(stems, rules, stage(report, 0, _SURVEYING))
    budget = _Budget(limit)
    inflector = Inflector(rules, is_playable, budget.spend)
    if _is_far_too_large(survey, inflector, budget):
        raise TooLarge(limit, _TOO_MANY_FORMS)
    report = stage(report, _SURVEYING, 1)
    forbidden_stems = {stem.word for stem in survey.forbidden}
    forms = _Forms(budget, _forbidden_forms(survey.forbidden, inflector, budget), rules)
    banning = rules.banning_flags
    needing_more = rules.incomplete_flags
    for number, stem in enumerate(stems):
        if number % _STEMS_FOR_A_REPORT == 0:
            report(number / survey.count)
        if banning.isdisjoint(stem.flags):
            # An entry of its own outweighs being the form of a forbidden stem, as in Hunspell.
            if needing_more.isdisjoint(stem.flags) and stem.word not in forbidden_stems:
                forms.add_stem(stem.word)
            inflector.inflect(stem, forms.add)
    forms.close_block()
    return forms.blocks, _remarks(survey, stems.announced, rules)


class _Budget:
    """Counts the bytes of the forms and the steps of work, since rules may be tried in vain."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._bytes_left = limit
        self._steps_left = limit // _BYTES_FOR_A_STEP

    def spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise TooLarge(self.limit, _TOO_MANY_FORMS)

    def hold(self, lines: str) -> None:
        self._bytes_left -= len(lines.encode()) + 1
        if self._bytes_left < 0:
            raise TooLarge(self.limit, _TOO_MANY_FORMS)


class _Forms:
    """Gathers forms into blocks, since a string for each would take ten times the memory."""

    def __init__(self, budget: _Budget, forbidden: set[str], rules: AffixRules) -> None:
        self.blocks: list[str] = []
        self._budget = budget
        self._forbidden = forbidden
        self._is_mirrored = rules.notation.is_mirrored
        self._waiting: list[str] = []

    def add_stem(self, word: str) -> None:
        self._waiting.append(word)
        if len(self._waiting) >= _BLOCK_FORMS:
            self.close_block()

    def add(self, forms: list[str]) -> None:
        if not self._forbidden.isdisjoint(forms):
            self._budget.spend(len(forms))
            forms = [form for form in forms if form not in self._forbidden]
        self._waiting += forms
        if len(self._waiting) >= _BLOCK_FORMS:
            self.close_block()

    def close_block(self) -> None:
        self._budget.spend(len(self._waiting))
        block = "\n".join(filter(None, dict.fromkeys(self._waiting)))
        self._waiting.clear()
        if block:
            self._budget.hold(block)
            self.blocks.append(block[::-1] if self._is_mirrored else block)


@dataclass
class _Survey:
    """What one pass over the stems shows."""

    count: int = 0
    sample: list[Stem] = field(default_factory=list)  # from every part of the file
    forbidden: list[Stem] = field(default_factory=list)
    has_compound_parts: bool = False
    with_undefined_flags: int = 0
    first_undefined: str = ""  # such a stem


def _survey(stems: DicFile, rules: AffixRules, report: Report) -> _Survey:
    survey = _Survey()
    banning = rules.banning_flags
    defined = rules.defined_flags
    stride = stems.line_count // (_SAMPLES * _SAMPLE_STEMS) + 1
    for stem in stems:
        if survey.count % _STEMS_FOR_A_REPORT == 0:
            report(survey.count / stems.line_count)
        survey.count += 1
        if not banning.isdisjoint(stem.flags):
            survey.forbidden.append(stem)
        elif survey.count % stride == 0:
            survey.sample.append(stem)
        if not defined.issuperset(stem.flags):
            survey.with_undefined_flags += 1
            survey.first_undefined = survey.first_undefined or stem.word
        # English has compounds only for numbers such as 21st, which no board spells.
        if not rules.compounding.isdisjoint(stem.flags) and stem.word.isalpha():
            survey.has_compound_parts = True
    return survey


def _is_far_too_large(survey: _Survey, inflector: Inflector, budget: _Budget) -> bool:
    """Whether each of several samples promises well over the limit, which saves finding it out."""
    if len(survey.sample) < _SAMPLE_STEMS:
        return False
    share = len(survey.sample) / _SAMPLES / (survey.count - len(survey.forbidden))
    allowed = int(_SAMPLING_MARGIN * budget.limit * share)
    samples = (survey.sample[start::_SAMPLES] for start in range(_SAMPLES))
    return all(_exceeds(sample, allowed, inflector, budget) for sample in samples)


def _exceeds(sample: Sequence[Stem], size: int, inflector: Inflector, budget: _Budget) -> bool:
    allowance = _Budget(size)

    def count(forms: list[str]) -> None:
        budget.spend(len(forms))
        allowance.hold("\n".join(forms))

    try:
        for stem in sample:
            inflector.inflect(stem, count)
    except TooLarge:
        return True
    return False


def _forbidden_forms(stems: Sequence[Stem], inflector: Inflector, budget: _Budget) -> set[str]:
    forbidden = {stem.word for stem in stems}

    def add(forms: list[str]) -> None:
        budget.spend(_STEPS_FOR_A_FORBIDDEN_FORM * len(forms))
        budget.hold("\n".join(forms))
        forbidden.update(forms)

    for stem in stems:
        inflector.inflect(stem, add)
    return forbidden


def _remarks(survey: _Survey, announced: int, rules: AffixRules) -> list[Remark]:
    remarks = []
    if 100 * survey.with_undefined_flags > _TOLERATED_PERCENT * survey.count:
        first = survey.first_undefined[:: -1 if rules.notation.is_mirrored else 1]
        message = (
            f"Its .aff file does not define the flags of {survey.with_undefined_flags:,} of its "
            f'{survey.count:,} stems, such as "{clip(first)}", so forms may be missing. '
            "Check that the .aff is whole, and belongs to this .dic."
        )
        remarks.append(Remark(True, message))
    missing = announced - survey.count
    if missing > _SAMPLE_STEMS and 100 * missing > _TOLERATED_PERCENT * announced:
        message = (
            f"Its .dic file announces {announced:,} stems but holds {survey.count:,}, "
            "so it may be cut short."
        )
        remarks.append(Remark(True, message))
    continuations = (
        affix.continuation
        for affixes in (*rules.prefixes.values(), *rules.suffixes.values())
        for affix in affixes
    )
    if survey.has_compound_parts or not all(map(rules.compounding.isdisjoint, continuations)):
        remarks.append(_COMPOUNDS)
    return remarks
