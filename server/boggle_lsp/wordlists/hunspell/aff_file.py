"""Reads the .aff file of a dictionary. Whatever bears on its words is checked strictly.

Both files are split as bytes and decoded a field at a time, since flags may be any bytes, even
where the words are UTF-8.
"""

import codecs
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.wording import clip, either
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS

Flags = frozenset[str]
_Fields = list[bytes]

_FLAG_TYPES = ("long", "num", "UTF-8")
_TWO_CHARACTERS = re.compile("..?", re.DOTALL)
_COMPOUNDING = (
    *("COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDMIDDLE", "COMPOUNDEND"),
    *("COMPOUNDFIRST", "COMPOUNDLAST"),
)
# The options whose value is one flag.
_FLAG_OPTIONS = (
    *("CIRCUMFIX", "FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "WARN"),
    *("KEEPCASE", "FORCEUCASE", "NOSUGGEST", "NONGRAMSUGGEST", "SUBSTANDARD", "LEMMA_PRESENT"),
    *("COMPOUNDROOT", "COMPOUNDPERMITFLAG", "COMPOUNDFORBIDFLAG", *_COMPOUNDING),
)
_CODECS = {"MICROSOFT-CP1251": "cp1251", "TIS620-2533": "tis-620"}  # where Python's name differs
_ASCII = bytes(range(128))
_LETTER_TEST = re.compile(r"\[(\^?)([^\]]*+)\]|([^\[\]])")
_CONDITION = re.compile(f"(?:{_LETTER_TEST.pattern})++")
_MOST_ADDITIONS = 256  # in one `Affix`, so that applying it takes little memory


@dataclass
class Notation:
    """How both files write words and flags, by SET, FLAG, AF, IGNORE and COMPLEXPREFIXES."""

    encoding: str = "ISO8859-1"
    flag_type: str | None = None  # one of `_FLAG_TYPES`, or None for a byte each
    aliases: list[Flags] = field(default_factory=list)
    ignored: dict[int, None] = field(default_factory=dict)  # a table for `str.translate`
    # Two prefixes and one suffix are the usual two suffixes and one prefix, read from the end.
    is_mirrored: bool = False

    def text(self, written: bytes) -> str:
        """Decodes a field, or raises `ValueError` with the end of a sentence about its line."""
        try:
            return written.decode(self.encoding)
        except UnicodeError:
            raise ValueError(f"is not {self.encoding}, which SET in the .aff file names") from None

    def letters(self, written: bytes) -> str:
        """Reads a stem or a part of a word, in the direction that the rules work in."""
        text = self.text(written)
        if self.ignored:
            text = text.translate(self.ignored)
        return text[::-1] if self.is_mirrored else text

    def split_flags(self, written: bytes) -> Sequence[str]:
        """Reads flags that are written out."""
        text = self.text(written) if self.flag_type == "UTF-8" else written.decode("latin-1")
        if self.flag_type == "num":
            return [number.lstrip("0") or "0" for number in text.split(",") if number]
        return _TWO_CHARACTERS.findall(text) if self.flag_type == "long" else text

    def flags(self, written: bytes) -> Flags:
        """Reads what follows a slash: flags, or the number of an alias for them."""
        if not (self.aliases and written):
            return frozenset(self.split_flags(written))
        number = int(written) if written.isdigit() and len(written) < 10 else 0
        if not 1 <= number <= len(self.aliases):
            raise ValueError("has flags that are not the number of an AF line of the .aff file")
        return self.aliases[number - 1]

    def check_encoding(self, data: bytes, file: str) -> None:
        """Refuses UTF-8 under the name of a one-byte encoding, which would decode as nonsense."""
        if data.isascii() or codecs.lookup(self.encoding).name == "utf-8":
            return
        if data.decode("utf-8", "ignore").encode() == data:
            raise Unreadable(
                f"its {file} file is UTF-8, but would be read as {self.encoding}; "
                "write SET UTF-8 in the .aff file"
            )


def plain_bytes(data: bytes, file: str) -> bytes:
    """Returns a file without its byte order mark, and with line feeds for its line ends."""
    if b"\0" in data:
        raise Unreadable(
            f"its {file} file is UTF-16 or binary data; save it in the encoding that SET names"
        )
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


class LetterTest(NamedTuple):
    """One place of a condition: `a`, `[abc]`, `[^abc]` or `.`."""

    letters: str
    is_negated: bool = False

    def passes(self, letter: str) -> bool:
        return (letter in self.letters) != self.is_negated


_ANY_LETTER = LetterTest("", is_negated=True)


class Affix(NamedTuple):
    """Rules that differ only in what they add. Each cuts letters off a word and adds others."""

    flag: str
    combines: bool  # whether an affix may stand at the word's other end too
    condition: tuple[LetterTest, ...]  # from the word's edge inwards; it covers the cut letters
    cut: int
    continuation: Flags  # the flags that the new word has
    additions: tuple[str, ...]


class AffFile:
    """All that an .aff file says about which words there are.

    A faulty file raises `Unreadable` with the first line that is wrong. For that, the private
    methods raise `ValueError` with the end of a sentence about the line that was read last.
    """

    def __init__(self, data: bytes) -> None:
        self.notation = Notation()
        self.prefixes: dict[str, list[Affix]] = {}  # by flag
        self.suffixes: dict[str, list[Affix]] = {}
        self.compounding: set[str] = set()  # the flags of the parts of compounds
        self._options: dict[str, str] = {}  # such as the flag of NEEDAFFIX
        self._switches: set[bytes] = set()
        self._written_letters = bytearray()  # of all rules
        data = plain_bytes(data, ".aff")
        try:
            # What an earlier pass reads applies to the lines above it too.
            for read_line in (self._read_notation, self._read_aliases, self._read_rules):
                self._lines = self._split_lines(data)
                for fields in self._lines:
                    read_line(fields)
        except ValueError as error:
            raise Unreadable(f"line {self._line_number} of its .aff file {error}") from None
        self.notation.check_encoding(bytes(self._written_letters), ".aff")
        flag_of = self._options.get
        self.needs_affix = flag_of("NEEDAFFIX", flag_of("PSEUDOROOT"))
        self.only_in_compound = flag_of("ONLYINCOMPOUND")
        self.circumfix = flag_of("CIRCUMFIX")
        # These make non-words of a stem and all its forms.
        warning = flag_of("WARN") if b"FORBIDWARN" in self._switches else None
        self.banning = {flag_of("FORBIDDENWORD"), warning} - {None}
        self.defined = {*self.prefixes, *self.suffixes, *self._options.values(), *self.compounding}

    def _split_lines(self, data: bytes) -> Iterator[_Fields]:
        for number, line in enumerate(io.BytesIO(data), 1):
            self._line_number = number
            fields = line.split(maxsplit=5)
            if fields and not fields[0].startswith(b"#"):
                yield fields

    def _read_notation(self, fields: _Fields) -> None:
        name = fields[0]
        if name == b"SET":
            self.notation.encoding = _codec_for(self.notation.text(_value(fields)))
        elif name == b"FLAG":
            self.notation.flag_type = self.notation.text(_value(fields))
            if self.notation.flag_type not in _FLAG_TYPES:
                raise ValueError(f"must give FLAG as {either(_FLAG_TYPES)}")
        elif name == b"COMPLEXPREFIXES":
            self.notation.is_mirrored = True
        elif name in (b"FULLSTRIP", b"FORBIDWARN"):
            self._switches.add(name)

    def _read_aliases(self, fields: _Fields) -> None:
        """Reads AF, and IGNORE, which needs the encoding too."""
        if fields[0] == b"AF":
            for row in self._table(fields):
                self.notation.aliases.append(frozenset(self.notation.split_flags(row[1])))
        elif fields[0] == b"IGNORE":
            self.notation.ignored = dict.fromkeys(map(ord, self.notation.text(_value(fields))))

    def _read_rules(self, fields: _Fields) -> None:
        name = fields[0].decode("latin-1")
        if name in ("PFX", "SFX"):
            self._read_affixes(fields)
        elif name in _FLAG_OPTIONS:
            self._options[name] = self._flag(_value(fields))
            if name in _COMPOUNDING:
                self.compounding.add(self._options[name])
        elif name == "COMPOUNDRULE":
            for row in self._table(fields):
                for part in re.split(rb"[()*?]", row[1]):
                    self.compounding.update(self.notation.split_flags(part))
        elif name[:3].upper() in ("PFX", "SFX"):
            raise ValueError("must start with PFX or SFX in capitals, and then a space")

    def _flag(self, written: bytes) -> str:
        """Reads a lone flag. As in Hunspell, what follows a whole flag is passed over."""
        flag = next(iter(self.notation.split_flags(written)), "")
        flag_type = self.notation.flag_type
        if (flag_type == "long" and len(flag) < 2) or (flag_type == "num" and not flag.isdigit()):
            raise ValueError(f"has a flag that does not fit FLAG {flag_type}")
        return flag

    def _table(self, header: _Fields, *, keys: int = 1, count_at: int = 1) -> Iterator[_Fields]:
        """Gives the rows that a header counts. Each repeats its first `keys` fields."""
        name = header[0].decode()
        count = header[count_at] if len(header) > count_at else b""
        if not count.isdigit() or len(count) > 9:
            raise ValueError(f"is not counted by the first line of its {name} table")
        start = self._line_number
        for done in range(int(count)):
            row = next(self._lines, [])
            if row[:keys] != header[:keys]:
                self._line_number = start
                raise ValueError(f"announces {int(count):,} {name} lines, but has {done:,}")
            if len(row) <= count_at:
                raise ValueError("is cut short")
            yield row

    def _read_affixes(self, header: _Fields) -> None:
        if len(header) < 4 or header[2] not in (b"Y", b"N"):
            name = header[0].decode()
            raise ValueError(
                f"is neither a header such as “{name} A Y 2” nor a rule that its header counts"
            )
        flag = self._flag(header[1])
        is_suffix = header[0] == b"SFX"
        additions: defaultdict[Affix, list[str]] = defaultdict(list)
        for row in self._table(header, keys=2, count_at=3):
            cut = row[2]
            added, _, continuation = row[3].partition(b"/")
            written_condition = row[4] if len(row) > 4 else b"."
            if max(map(len, (cut, added, written_condition))) > 4 * MAX_WORD_LETTERS:
                raise ValueError("is longer than any word")
            self._written_letters += b" ".join((cut, added, written_condition, b""))
            cut_letters = "" if cut == b"0" else self.notation.text(cut)
            flags = self.notation.flags(continuation)
            addition = "" if added == b"0" else self.notation.letters(added)
            if condition := self._condition(written_condition, cut_letters, is_suffix):
                affix = Affix(flag, header[2] == b"Y", condition, len(cut_letters), flags, ())
                additions[affix].append(addition)
        is_at_end = is_suffix != self.notation.is_mirrored
        by_flag = self.suffixes if is_at_end else self.prefixes
        by_flag.setdefault(flag, []).extend(
            affix._replace(additions=tuple(added[at : at + _MOST_ADDITIONS]))
            for affix, added in additions.items()
            for at in range(0, len(added), _MOST_ADDITIONS)
        )

    def _condition(self, written: bytes, cut: str, is_suffix: bool) -> tuple[LetterTest, ...]:
        """Returns all that a rule asks of a word, or nothing if no word can meet it."""
        text = self.notation.text(written)
        if not _CONDITION.fullmatch(text):
            raise ValueError(f"has unpaired brackets in its condition “{clip(text)}”")
        tests = [
            _ANY_LETTER if letter == "." else LetterTest(letter or letters, bool(negation))
            for negation, letters, letter in _LETTER_TEST.findall(text)
        ]
        if is_suffix:
            tests.reverse()
            cut = cut[::-1]
        if not all(map(LetterTest.passes, tests, cut)):
            return ()
        rest = tests[len(cut) :]
        if not rest and b"FULLSTRIP" not in self._switches:
            rest = [_ANY_LETTER]  # some of the word must be left
        return (*map(LetterTest, cut), *rest)


def _value(fields: _Fields) -> bytes:
    if len(fields) < 2:
        raise ValueError(f"gives {fields[0].decode()} no value")
    return fields[1]


def _codec_for(name: str) -> str:
    """Returns Python's name for the encoding that SET names, which must agree with ASCII."""
    codec = _CODECS.get(name.upper(), name)
    try:
        if _ASCII.decode(codec) == _ASCII.decode():
            return codec
    except (LookupError, ValueError):
        pass
    raise ValueError(f"names the encoding {clip(name)}, which is not supported")
