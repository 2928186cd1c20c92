import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from scripts.make_diagnostics_page import PAGE, declared_kinds, page_text
from tests.marked import analyse


def test_the_manual_has_the_page_that_the_declarations_give():
    assert PAGE.read_text(encoding="utf-8") == page_text(), "run `make docs`"


@pytest.mark.parametrize(
    "kind",
    [kind for kind in declared_kinds() if kind.example.startswith("`")],
    ids=lambda kind: kind.code,
)
def test_each_example_gives_its_diagnostic(kind):
    assert kind in [found.kind for found in diagnose(analyse(kind.example.strip("`")), Cancel())]
