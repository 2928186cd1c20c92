"""Reads the entries of a word list as people have them."""

from boggle_lsp.base.encoding import WINDOWS_1252, decode
from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.formats.entries import NAMES, Entries
from boggle_lsp.wordlists.formats.json_lists import from_json
from boggle_lsp.wordlists.formats.lines import from_lines


def read_entries(data: bytes, language: Language, *, keep_names: bool, hunspell: bool) -> Entries:
    """Reads a list in any known form. `hunspell` says that its file is named like a .dic file."""
    decoded = decode(data)
    entries = Entries()
    written = from_json(decoded.text) or from_lines(decoded.text, entries, hunspell)
    kept = written.entries if keep_names else _drop_names(written.entries, language, entries)
    entries.add(kept, language)
    for word, definition in written.definitions.items():
        entries.definitions.setdefault(language.spell(word), " ".join(definition.split()))
    if entries.skipped.total() > max(len(entries.words), 2):
        entries.doubt("Most of its entries were skipped; write one word a line, all in one case.")
    if decoded.encoding == WINDOWS_1252 and not _fits_windows_1252(language.alphabet):
        entries.doubt(
            "It is not UTF-8, and was read as Windows-1252, "
            f"which lacks {language.name} letters; save it as UTF-8."
        )
    return entries


def _fits_windows_1252(letters: str) -> bool:
    return len(letters.encode(WINDOWS_1252, "ignore")) == len(letters)


def _drop_names(written: list[str], language: Language, entries: Entries) -> list[str]:
    """Leaves out names and abbreviations.

    Capitals mark those only in a list that also has a fair share of lower-case entries.
    """
    joined = "".join(written)
    if joined.islower() or joined.isupper():
        return written
    if 10 * sum(map(str.islower, written)) < len(written):
        return written
    # Where nouns are capitalised, only a later capital marks an abbreviation.
    first = 1 if language.nouns else 0
    mostly_capitals = 2 * sum(map(str.isupper, written)) > len(written)

    def is_name(entry: str) -> bool:
        if entry[first:] == entry[first:].lower():
            return False
        is_phrase = " " in entry
        follows_the_list = mostly_capitals and entry.isupper()
        return not is_phrase and not follows_the_list

    kept = [entry for entry in written if not is_name(entry)]
    if len(kept) < len(written):
        entries.skipped[NAMES] += len(written) - len(kept)
    return kept
