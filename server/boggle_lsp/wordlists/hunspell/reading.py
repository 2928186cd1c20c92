"""Reads the forms of a Hunspell dictionary as the entries of a word list."""

from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.formats.entries import Entries, drain
from boggle_lsp.wordlists.formats.names import Capitals, add_block
from boggle_lsp.wordlists.hunspell.expansion import expand
from boggle_lsp.wordlists.progress import Report, stage

_EXPANDING = 0.7  # its share of the time


def read_hunspell(
    dic: bytes, aff: bytes, language: Language, *, keep_names: bool, limit: int, report: Report
) -> Entries:
    """Reads a dictionary whose forms may fill `limit` bytes, or raises `Unreadable`."""
    blocks, remarks = expand(dic, aff, limit, language.may_be_in_word, stage(report, 0, _EXPANDING))
    entries = Entries(remarks=remarks)
    capitals = Capitals()
    for block in blocks:
        report(_EXPANDING)
        capitals.note(block)
    for block in drain(blocks, stage(report, _EXPANDING, 1)):
        add_block(entries, block, capitals, language, keep_names=keep_names)
    return entries
