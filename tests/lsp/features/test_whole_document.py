import pytest

from boggle_lsp.document.positions import Positions
from tests.marked import marked


@pytest.mark.parametrize(
    "source",
    [
        "«property:q»: «string:q»\n---\n«type:A» «type:B»\n«keyword:words:» «variable:😀» "
        "«variable:ab»\n---\n«type:C»\n---\n«comment:# the end»",
        '{"«property:q»": «string:"q"», "puzzles": [{"«keyword:board»": ["«type:A»"]}, {}, '
        '{"«keyword:board»":\n ["«type:B»"]}], "«property:minLetters»": «number:2»}',
    ],
)
def test_the_tokens_of_a_pack_follow_one_another(server, source):
    document = marked(source)
    positions = Positions(document.analysis.text)
    legend = server.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
    data = server.call("textDocument/semanticTokens/full", server.open(positions.text))["data"]
    tokens = []
    line = column = 0
    for lines_down, columns_on, length, role, _ in zip(*[iter(data)] * 5, strict=True):
        line, column = line + lines_down, columns_on + (0 if lines_down else column)
        span = positions.offset(line, column), positions.offset(line, column + length)
        tokens.append((span, legend[role]))
    assert tokens == [
        (span[:2], role) for span, role in zip(document.spans, document.codes, strict=True)
    ]
