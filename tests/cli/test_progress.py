import sys

import pytest

from boggle_lsp.cli.progress import progress_bar
from boggle_lsp.engine.budget import Cancel, Cancelled


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_gets_the_bar(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    with progress_bar("Compiling x.dic") as report:
        report(0.5)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert ("50%" in printed.err and "Compiling x.dic" in printed.err) == is_terminal


def test_ctrl_c_ends_a_compile():
    cancel = Cancel()
    with progress_bar("Compiling x.dic", cancel) as report:
        report(0.1)
        cancel.set()
        with pytest.raises(Cancelled):
            report(0.2)
