from contextlib import contextmanager

import pytest

from boggle_lsp.engine.model.language import languages


@pytest.fixture
def shown(loader):
    events = []

    @contextmanager
    def display(title):
        events.append(title)
        yield lambda share, message: events.append(share)
        events.append("end")

    loader.display = display
    return events


def test_a_quick_compile_shows_nothing(read, shown, monkeypatch):
    monkeypatch.setattr("boggle_lsp.wordlists.progress._QUIET_START", 60)
    read("cat\ndog\n")
    assert shown == []


@pytest.mark.parametrize("name", ["x.dic", "x.txt"])
def test_a_slow_compile_shows_a_rising_share_once(loader, shown, tmp_path, monkeypatch, name):
    monkeypatch.setattr("boggle_lsp.wordlists.progress._QUIET_START", 0)
    monkeypatch.setattr("boggle_lsp.wordlists.progress._REPORT_EVERY", 0)
    (tmp_path / name).write_text("cat\n" * 20_000)
    (tmp_path / "x.aff").touch()
    for _ in range(2):
        loader.load_file(tmp_path / name, languages()["en"])
    title, *shares, end = shown
    assert (title, end) == (f"Compiling {name}", "end")
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] < 1
