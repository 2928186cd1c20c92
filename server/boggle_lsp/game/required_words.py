"""A puzzle's required words as a lexicon of their own, for work on many boards.

For a single board it is quicker to find all the words, and then to leave out the bonus words.
"""

from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.game.list_files import built_in_for
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_in


def required_lexicon(analysis: PuzzleAnalysis) -> Lexicon:
    """Returns the required words of the puzzle's lexicon.

    What follows from a pack's lists is worked out once for all of its puzzles.
    """
    puzzle = analysis.puzzle
    lists = analysis.lists
    lexicon = valid = analysis.vocabulary.lexicon
    if analysis.vocabulary.bonus_rule.required is not None:
        lexicon = (required_in_dictionary(analysis),)
        lexicon += lists.inherited_trie("allow", lexicon)
        listed = (*puzzle.theme_words, *puzzle.own_words("allow"))
        lexicon += lists.trie_beside([each for each in listed if is_in(each.word, valid)], lexicon)
    for bonus in lists.inherited_trie("bonus"):
        lexicon = tuple(lists.services.combined_lists.difference(trie, bonus) for trie in lexicon)
    own_bonus = [listed.word for listed in puzzle.own_words("bonus")]
    return tuple(trie.without(own_bonus) for trie in lexicon)


def required_in_dictionary(analysis: PuzzleAnalysis) -> Trie:
    """Returns the dictionary's required words, as they are before the puzzle's own lists."""
    dictionary = analysis.vocabulary.lexicon[0]
    required = analysis.vocabulary.bonus_rule.required
    return _in_required_list(analysis, dictionary, required.trie) if required else dictionary


def _in_required_list(analysis: PuzzleAnalysis, dictionary: Trie, required: Trie) -> Trie:
    """Returns the words that both lists have. Of two built-in lists, that is mostly the smaller."""
    lists = analysis.lists
    built_in = built_in_for(analysis.puzzle, "required")
    if lists.built_in and built_in and lists.built_in.holds(built_in):
        return lists.unhidden(required)
    if lists.built_in and built_in and built_in.holds(lists.built_in):
        return dictionary
    return lists.services.combined_lists.intersection(dictionary, required)
