from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_lsp.document.formatting import convert, format_document
from boggle_lsp.document.parse import parse
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.puzzle import resolve, resolve_all
from boggle_lsp.document.spans import LINE_END
from boggle_lsp.document.writing import board_lines, meaning
from boggle_lsp.engine.board import Board
from boggle_lsp.wordlists.language import languages
from tests.document.texts import anything, plausible

many = settings(max_examples=max(400, settings.default.max_examples))


@many
@given(anything)
def test_any_text_parses_with_every_range_inside_it(text):
    for puzzle in resolve_all(parse(text)):
        spans = [problem.span for problem in puzzle.problems] + [listed.span for listed in puzzle.candidates]
        spans += [edit.span for problem in puzzle.problems for fix in problem.fixes for edit in fix.edits]
        assert all(0 <= span.start <= span.end <= len(text) for span in [*spans, *puzzle.tile_spans])
        assert puzzle.board or any(problem.severity == "error" for problem in puzzle.problems)


@many
@given(plausible | anything)
def test_formatting_keeps_meaning_and_comments_and_settles(text):
    document = parse(text)
    formatted = format_document(document)
    assert (formatted is None) == (meaning(document) is None)
    if formatted is not None:
        again = parse(formatted)
        assert (meaning(again), again.form) == (meaning(document), document.form)
        assert [s.of(formatted) for s in again.comments] == [s.of(text).rstrip() for s in document.comments]
        assert set(LINE_END.findall(formatted)) <= set(LINE_END.findall(text) or ["\n"])
        assert format_document(again) == formatted


@given(plausible)
def test_conversion_goes_both_ways(text):
    if (wanted := meaning(parse(text))) is not None:
        as_json = convert(parse(text))
        assert parse(as_json).form == "json"
        assert meaning(parse(convert(parse(as_json)))) == wanted


@many
@given(st.sampled_from([1, 2, 3, 4, 9]), st.sampled_from([1, 2, 3, 9, 16]), st.data())
def test_any_board_can_be_written(height, width, data):
    tiles = st.sampled_from(data.draw(st.lists(st.sampled_from(["A", "QU", "TH", "ING", ".", "?", "Ж"]), min_size=1)))
    board = Board.from_rows([[data.draw(tiles) for _ in range(width)] for _ in range(height)])
    puzzle = resolve(parse("\n".join(board_lines(board, languages()["en"]))))
    assert (puzzle.board, puzzle.problems) == (board, ())


@given(st.text("aé😀\n\r\f\u2028"), st.sampled_from(["utf-8", "utf-16", "utf-32"]))
def test_positions_round_trip(text, encoding):
    positions = Positions(text, encoding)
    for offset in range(len(text) + 1):
        if text[max(offset - 1, 0) : offset + 1] != "\r\n" or offset == 0:
            assert positions.offset(**positions.position(offset)) == offset
