import pytest
from hypothesis import given

from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve_all
from tests.document.fixes import diagnostics_of
from tests.document.texts import anything, many


@many
@given(anything)
def test_any_text_parses_with_every_range_inside_it(text):
    for puzzle in resolve_all(parse(text)):
        spans = [problem.span for problem in puzzle.diagnostics] + [
            listed.span for listed in puzzle.candidates
        ]
        spans += [
            edit.span
            for problem in puzzle.diagnostics
            for fix in problem.fixes
            for edit in fix.edits
        ]
        spans += [tile.span for row in puzzle.syntax.grid.rows for tile in row.tiles]
        assert all(
            0 <= span.start <= span.end <= len(text) for span in [*spans, *puzzle.tile_spans]
        )
        assert puzzle.board or any(problem.is_error for problem in puzzle.diagnostics)


@pytest.mark.parametrize("above", ["# mine", "// mine", "/* mine */", "```json", "~~~", "Mine:"])
@pytest.mark.parametrize("value", ['{"board": ["CAT"]}', '[\n  {"board": ["CAT"]}\n]'])
def test_a_json_object_under_other_text_is_named(above, value):
    (error,) = diagnostics_of(f"{above}\n{value}")
    assert error.message.startswith("JSON must start the file")


@pytest.mark.parametrize("text", ["{", '{"b"}', '{"b", "board": []}', "{'board': []}", '[{"a": '])
def test_a_half_typed_object_is_still_json(text):
    assert parse(text).form == "json"
