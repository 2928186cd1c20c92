import pytest

from boggle_lsp.features.navigation import path_spans, references
from tests.marked import marked


@pytest.mark.parametrize(
    "source",
    [
        "«Qu» «I» «T»\nA B C\n\nqu‸it",
        "X«Qu»«I»«T»\n\navoid: quit‸",
        '{"board": ["x«c»«a»", ["x", "y", "«\\u0074»"]], "words": ["‸cat"]}',
        "C A T\n---\n«C» «A» «T» S\nwords: c‸at",
        "C A T\n\nd‸og",
    ],
)
def test_a_word_leads_to_its_tiles(source):
    document = marked(source)
    assert path_spans(document.at_cursor()) == document.spans


def test_a_tile_leads_to_the_words_with_any_path_through_it():
    document = marked("C A T\nD ‸A G\n\n«cat» «dag» «tad» cot gt")
    assert references(document.at_cursor()) == document.spans
