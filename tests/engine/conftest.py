import pytest

from boggle_lsp.engine.backends.selection import backend_names, choose_backend
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.built_in import BUILT_IN
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.loader import WordListLoader


@pytest.fixture(scope="session", params=backend_names())
def each_solver(request):
    """Runs a test on the reference, and with each instruction set that this processor has."""
    return Solver(choose_backend(request.param))


@pytest.fixture(scope="session")
def solver():
    """The solver that the product would use."""
    return Solver(choose_backend())


@pytest.fixture(scope="session")
def compiled(solver):
    if "compiled" not in solver.backend.description:
        pytest.skip("the kernel is not in use")
    return solver


@pytest.fixture(scope="session")
def reference():
    return Solver(choose_backend("python"))


@pytest.fixture(scope="session")
def common(solver, tmp_path_factory):
    """The built-in everyday words, as a lexicon."""
    loader = WordListLoader(solver, WordListCache(tmp_path_factory.mktemp("lists")))
    return (loader.load_file(BUILT_IN["common"].path, languages()["en"]).trie,)
