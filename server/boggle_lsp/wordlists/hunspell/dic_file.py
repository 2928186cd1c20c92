"""Reads the stems of a .dic file, and tells how well they fit the .aff file."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.wording import clip
from boggle_lsp.engine.budget import Progress
from boggle_lsp.wordlists.hunspell.aff_file import AffFile, Flags, plain_bytes
from boggle_lsp.wordlists.wordlist import Remark

_COUNT = re.compile(rb"\s*+([0-9]{1,12})(?!\S)")
# A stem ends at its flags, or at its description, which follows a tab or looks like `po:noun`.
_ENTRY = re.compile(rb" *+((?:[^\t\n/\\ ]++|\\/?| ++(?!\S\S:))++)(?:/(\S*+))?")
_REMEMBERED_FLAGS = 1024
_LINES_FOR_A_REPORT = 256
_SAMPLED_STEMS = 1024
_TOLERATED_PERCENT = 10  # of stems that are missing, or have flags with no meaning
_TOLERATED_MISSING = 256  # stems, however few the file announces
_COMPOUNDS = Remark(
    False,
    "Its .aff file lets words join into compounds, which cannot be listed. "
    "Only the compounds in its .dic file count; add others under allow.",
)


class Stem(NamedTuple):
    """One entry of a .dic file."""

    word: str
    flags: Flags


class DicFile:
    """What one pass over the stems shows. They are not held, which would take far more memory."""

    def __init__(self, data: bytes, rules: AffFile, report: Progress) -> None:
        self._data = plain_bytes(data, ".dic")
        rules.notation.check_encoding(self._data, ".dic")
        self._rules = rules
        count = _COUNT.match(self._data)
        self._announced = int(count[1]) if count else 0  # the first line's rough count of stems
        self._count_line = self._data.count(b"\n", 0, count.end()) + 1 if count else 0
        self._line_count = self._data.count(b"\n") + 1
        self.count = 0
        self.forbidden: list[Stem] = []
        self.sample: list[Stem] = []  # of the others, from every part of the file
        self._has_compound_parts = False
        self._with_undefined_flags = 0
        self._first_undefined = ""  # such a stem
        stride = self._line_count // _SAMPLED_STEMS + 1
        for stem in self.stems(report):
            self.count += 1
            if not rules.banning.isdisjoint(stem.flags):
                self.forbidden.append(stem)
            elif self.count % stride == 0:
                self.sample.append(stem)
            if not rules.defined.issuperset(stem.flags):
                self._with_undefined_flags += 1
                self._first_undefined = self._first_undefined or stem.word
            # English has compounds only for numbers such as 21st, which no board spells.
            if not rules.compounding.isdisjoint(stem.flags) and stem.word.isalpha():
                self._has_compound_parts = True

    def stems(self, report: Progress) -> Iterator[Stem]:
        """Reads the stems anew."""
        notation = self._rules.notation
        flags_of = lru_cache(_REMEMBERED_FLAGS)(notation.flags)
        for number, line in enumerate(io.BytesIO(self._data), 1):
            if number % _LINES_FOR_A_REPORT == 0:
                report(number / self._line_count)
            entry = _ENTRY.match(line)
            if not entry or number == self._count_line or line.startswith(b"#"):
                continue
            try:
                word = notation.letters(entry[1].rstrip().replace(b"\\/", b"/"))
                flags = flags_of(entry[2] or b"")
            except ValueError as error:
                raise Unreadable(f"line {number} of its .dic file {error}") from None
            if word:
                yield Stem(word, flags)

    def remarks(self) -> Iterator[Remark]:
        """Tells of each cause for which words may be missing."""
        rules, undefined, announced = self._rules, self._with_undefined_flags, self._announced
        if 100 * undefined > _TOLERATED_PERCENT * self.count:
            first = self._first_undefined[:: -1 if rules.notation.is_mirrored else 1]
            message = (
                f"Its .aff file does not define the flags of {undefined:,} of its "
                f'{self.count:,} stems, such as "{clip(first)}", so forms may be missing. '
                "Check that the .aff is whole, and belongs to this .dic."
            )
            yield Remark(True, message)
        missing = announced - self.count
        if missing > _TOLERATED_MISSING and 100 * missing > _TOLERATED_PERCENT * announced:
            counts = f"announces {announced:,} stems but holds {self.count:,}"
            yield Remark(True, f"Its .dic file {counts}, so it may be cut short.")
        affixes = chain(*rules.prefixes.values(), *rules.suffixes.values())
        if self._has_compound_parts or any(rules.compounding & it.continuation for it in affixes):
            yield _COMPOUNDS
