"""Reads a short list whose every word is wanted, such as a teacher's spelling list.

A dictionary can lose its phrases and hyphenated words. Here they are joined up instead, the order
and the names are kept, and a remark quotes whatever was changed or left out.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.formats.entries import Remark
from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.reading import encoding_doubts
from boggle_lsp.wordlists.formats.theme_lines import MOST_PARTS, ThemeLines, split_theme_lines

# What may stand around a word: a number or a bullet, quotes, a full stop, a remark in brackets.
_BEFORE = re.compile(r"\A(?:\(?[0-9]++[.):]|[-–—*•+\s\"'“‘„«_]|\[[ xX]\])*+")
_IN_BRACKETS = re.compile(r"(?<=\s)\([^()]*+\)\Z")
_AFTER = " \t.!?*\"'”’»_"
_JOINERS = re.compile(r"[-‐‑'’.\s]")
_LETTER = re.compile(r"[^\W\d_]")
_MOST_QUOTED = 20


class ThemeWords(NamedTuple):
    """The words of a list in its order and its case, and what to tell the user of the reading."""

    words: list[str]
    remarks: list[Remark]


def read_theme_words(text: str, language: Language, encoding: str = "utf-8") -> ThemeWords:
    """Reads a list in the forms that a dictionary may have, or raises `Unreadable`."""
    if (start := json_start(text)) is None:
        read = split_theme_lines(text, language)
    else:
        blocks = (written.block for written in json_entries(text, start))
        read = ThemeLines(entries=[entry for block in blocks for entry in block.split("\n")])
    words: dict[str, str] = {}  # by their spelling in tiles
    joined = []
    lost = list(read.wordless)
    repeated = []
    for entry in filter(_has_content, read.entries):
        if len(entry) > MAX_WORD_LETTERS or entry.isdigit():
            lost.append(entry)
            continue
        read.notes += _IN_BRACKETS.findall(entry)
        bare = _IN_BRACKETS.sub("", _BEFORE.sub("", entry)).rstrip(_AFTER)
        word = bare if is_word(language.spell(bare)) else _JOINERS.sub("", bare)
        spelling = language.spell(word)
        if not is_word(spelling) or len(bare.split()) > MOST_PARTS:
            lost.append(entry)
        elif spelling in words:
            repeated.append(bare)
        else:
            words[spelling] = word
            if word != bare:
                joined.append(bare)
    remarks = [
        *encoding_doubts(encoding, language),
        *read.remarks,
        *_quoting("Left out, as a title, headings or a comment", read.titles),
        *_quoting("Left out, as no word", lost, doubt=True),
        *_quoting("Left out, as a note on the word before it", read.notes),
        *_quoting("Joined up into one word", joined),
        *_quoting("Listed more than once", repeated),
    ]
    return ThemeWords(list(words.values()), remarks)


def _has_content(text: str) -> bool:
    """Whether a text is more than numbering or a rule, such as `5.` or `-----`."""
    return text.isdigit() or bool(_LETTER.search(text))


def _quoting(opening: str, texts: Sequence[str], *, doubt: bool = False) -> list[Remark]:
    """Returns a remark that quotes those of `texts` that have content, if any does."""
    worded = list(filter(_has_content, texts))
    if not worded:
        return []
    quoted = ", ".join(f"“{clip(text.strip())}”" for text in worded[:_MOST_QUOTED])
    more = f", and {len(worded) - _MOST_QUOTED:,} more" if len(worded) > _MOST_QUOTED else ""
    return [Remark(doubt, f"{opening}: {quoted}{more}.")]
