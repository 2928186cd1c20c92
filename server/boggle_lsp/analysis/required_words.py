"""A puzzle's required words as a lexicon of their own, for work on many boards.

For a single board it is quicker to find all the words, and then to leave out the bonus words.
"""

from collections.abc import Iterable
from itertools import chain

from boggle_lsp.analysis.list_files import built_in_for
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.vocabulary import is_in
from boggle_lsp.engine.trie import Lexicon, Trie


def required_lexicon(
    analysis: PuzzleAnalysis, valid: Lexicon = (), theme_words: Iterable[str] = ()
) -> Lexicon:
    """Returns the required words of the puzzle's lexicon, or of `valid`.

    `theme_words` take the place of those under `words:`.
    """
    rule = analysis.vocabulary.bonus_rule
    lexicon = valid or analysis.vocabulary.lexicon
    if rule.required is not None:
        listed = chain(theme_words, (allowed.word for allowed in analysis.puzzle.allowed))
        known = [word for word in listed if is_in(word, lexicon)]
        # A lexicon's first trie is the dictionary, and the others hold only listed words.
        base = _in_required_list(analysis, lexicon[0], rule.required.trie)
        added = [word for word in known if word not in base]
        lexicon = (base, analysis.lists.trie_of(added)) if added else (base,)
    return tuple(trie.without(chain(*rule.demoted)) for trie in lexicon)


def required_in_dictionary(analysis: PuzzleAnalysis) -> Trie:
    """Returns the dictionary's required words, as they are before the puzzle's own lists."""
    dictionary = analysis.vocabulary.lexicon[0]
    required = analysis.vocabulary.bonus_rule.required
    return _in_required_list(analysis, dictionary, required.trie) if required else dictionary


def _in_required_list(analysis: PuzzleAnalysis, dictionary: Trie, required: Trie) -> Trie:
    """Returns the words that both lists have. Of two built-in lists, that is mostly the smaller."""
    lists = analysis.lists
    built_in = built_in_for(analysis.puzzle, "required", analysis.folders)
    if lists.built_in and built_in and lists.built_in.holds(built_in):
        return lists.unhidden(required)
    if lists.built_in and built_in and built_in.holds(lists.built_in):
        return dictionary
    return lists.services.combined_lists.intersection(dictionary, required)
