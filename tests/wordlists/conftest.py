import itertools

import pytest

from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.loader import WordListLoader


@pytest.fixture
def cache(tmp_path):
    return WordListCache(tmp_path / "cache")


@pytest.fixture
def loader(cache):
    return WordListLoader(Solver(choose_backend()), cache)


@pytest.fixture
def read(tmp_path, loader):
    """Loads text or bytes from a new file each time, so that the list never comes from memory."""
    names = itertools.count()

    def read(data, language="en"):
        path = tmp_path / f"{next(names)}.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return loader.load_file(path, languages()[language])

    return read
