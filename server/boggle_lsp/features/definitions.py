"""What a puzzle's words mean."""

from collections.abc import Collection
from urllib.parse import quote

from boggle_lsp.document.puzzle import Entry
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


def wiktionary_address(analysis: PuzzleAnalysis, listed: Entry) -> str:
    """Returns where a word can be looked up, as it was typed or else as its list spells it.

    A page's name must match in case and accents, so all but plain English goes through the search.
    """
    language, code = analysis.puzzle.language, analysis.game.language_code
    title = listed.spelling
    is_noun = language.nouns and title.istitle()
    if language.upper(title) == listed.word and "ß" not in title:  # typed as the tiles spell it
        title = analysis.lists.accented([listed.word]).get(listed.word, title)
    if title.isupper():
        title = language.lower(title).capitalize() if is_noun else language.lower(title)
    page = "" if code == "en" and title.islower() else "Special:Search/"
    site = _WIKTIONARY_CODES.get(code, code)
    return f"https://{site}.wiktionary.org/wiki/{page}{quote(title, safe='')}"
