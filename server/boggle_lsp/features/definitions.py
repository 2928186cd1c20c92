"""What a puzzle's words mean."""

from collections.abc import Collection
from urllib.parse import quote

from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.wordlists.wordlist import Meanings, definition_among

_WIKTIONARY_CODES = {"nb": "no"}


def definitions_of(analysis: PuzzleAnalysis, typed: Collection[str]) -> dict[str, str]:
    """Returns the definitions that are known: those of the user's lists, and else WordNet's.

    The words are as they were typed, since accents tell côte from côté.
    """
    word_of = {text: analysis.puzzle.word_for(text) for text in typed}
    words = set(word_of.values())
    vocabulary = analysis.vocabulary
    known: dict[str, Meanings] = {}
    for wordlist in (vocabulary.bonus.required, vocabulary.wordlist):
        if wordlist:
            known |= wordlist.definitions.of(words)
    if analysis.game.language_code == "en":
        rude = analysis.game.rude_words
        for word in words - known.keys():
            is_rude = rude is not None and word in rude.words
            if definition := analysis.services.wordnet.definition(word, is_rude=is_rude):
                known[word] = {word: definition}
    return {
        text: definition_among(known[word], word, text)
        for text, word in word_of.items()
        if word in known
    }


def wiktionary_address(analysis: PuzzleAnalysis, word: str) -> str:
    """Returns where a word can be looked up. Tiles lose accents, so other languages search."""
    code = analysis.game.language_code
    page = "" if code == "en" else "Special:Search/"
    title = quote(analysis.puzzle.language.lower(word), safe="")
    return f"https://{_WIKTIONARY_CODES.get(code, code)}.wiktionary.org/wiki/{page}{title}"
