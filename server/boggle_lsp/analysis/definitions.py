"""What a puzzle's words mean."""

from collections.abc import Collection
from urllib.parse import quote

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis

_WIKTIONARY_CODES = {"nb": "no"}


def definitions_of(analysis: PuzzleAnalysis, words: Collection[str]) -> dict[str, str]:
    """Returns the definitions that are known: those of the user's lists, and else WordNet's."""
    vocabulary = analysis.vocabulary
    known: dict[str, str] = {}
    for wordlist in (vocabulary.bonus_rule.required, vocabulary.wordlist):
        if wordlist:
            known |= wordlist.definitions.of(words)
    if analysis.lists.language_code == "en":
        rude = analysis.lists.rude()
        for word in (word for word in words if word not in known):
            is_rude = rude is not None and word in rude.words
            if definition := analysis.wordnet.definition(word, is_rude=is_rude):
                known[word] = definition
    return known


def wiktionary_address(analysis: PuzzleAnalysis, word: str) -> str:
    """Returns where a word can be looked up. Tiles lose accents, so other languages search."""
    code = analysis.lists.language_code
    page = "" if code == "en" else "Special:Search/"
    title = quote(analysis.puzzle.language.lower(word), safe="")
    return f"https://{_WIKTIONARY_CODES.get(code, code)}.wiktionary.org/wiki/{page}{title}"
