import inspect
import pickle
import signal
import subprocess
import sys
import threading
from decimal import Decimal
from enum import Enum

import pytest

import boggle_lsp
from boggle_lsp.base.schemas import camel_case, load_schema
from boggle_lsp.requests.dispatch import METHODS, SOURCE_KEYS
from tests.boards import SMALL


def test_the_python_api(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncats\n")
    assert (
        boggle_lsp.solve(("CATS",), dictionary=tmp_path / "words.txt", min_letters=4)["wordCount"]
        == 1
    )
    assert boggle_lsp.check(SMALL, "dog")["candidates"][0]["points"] == 1
    assert boggle_lsp.witness({"board": ["AB"]}, "ba")["witnessTileIndices"] == [1, 0]
    with pytest.raises(boggle_lsp.BoggleError, match="Row 2") as raised:
        boggle_lsp.solve("A B\nC")
    assert raised.value.code == "invalid-puzzle"


def test_a_refusal_can_come_back_from_another_process():
    with pytest.raises(boggle_lsp.BoggleError) as raised:
        boggle_lsp.generate(words="planet", size="2x2")
    sent = raised.value
    received = pickle.loads(pickle.dumps(sent))
    assert (str(received), received.code, received.data) == (str(sent), "impossible", sent.data)


def test_each_method_is_a_function():
    assert {method.removeprefix("boggle/") for method in METHODS} <= set(boggle_lsp.__all__)
    assert boggle_lsp.trace("C A T", "cat", max_steps=1)["truncated"]
    assert boggle_lsp.trace("C A T", order=("e", "s", "w", "n"), neighbors=4)["found"]
    record = {"boardRows": ["TAC"], "candidateWord": "AT", "callerMinimumWordLetters": 3}
    for function in (boggle_lsp.trace, boggle_lsp.witness):
        assert function(record)["witnessTileIndices"] == [1, 0]
    assert boggle_lsp.move("C ? T", range(3), "cut")["points"] == 1
    assert boggle_lsp.score("cat/dog", dictionary=["cat", "goat"])["wordCounts"] == [2]
    assert boggle_lsp.locate("C A T", 0, 2)["tile"] == 1
    (made,) = boggle_lsp.generate(words={"planet"}, size="3x3", seed=1, min_letters=4)["puzzles"]
    assert boggle_lsp.witness(made["text"], "planet")["found"]
    assert boggle_lsp.export(made["text"], "svg", word="planet")["mediaType"] == "image/svg+xml"


def test_generate_has_a_keyword_for_each_param():
    keywords = set(map(camel_case, inspect.signature(boggle_lsp.generate).parameters))
    params = set(load_schema("generate.params.schema.json").properties)
    assert params - keywords == {*SOURCE_KEYS, "workDoneToken"}


def test_importing_the_package_loads_no_schema_and_no_engine():
    code = "import sys, boggle_lsp; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"boggle_lsp.base.schemas", "boggle_lsp.engine"} & set(loaded)


@pytest.mark.posix("sets a timer's signal")
@pytest.mark.parametrize(
    "call",
    [
        lambda: boggle_lsp.solve("? ? ? ? ? ?\n" * 6, rules="ruzzle"),
        lambda: boggle_lsp.score(["?????/" * 4 + "?????"] * 10_000, threads=2),
        lambda: boggle_lsp.simulate(count=100_000_000, threads=2),
        lambda: boggle_lsp.generate(size="5x5", maximize="score", time_limit=600, threads=2),
    ],
    ids=["solve", "score", "simulate", "generate"],
)
def test_ctrl_c_ends_a_long_call_and_its_threads(call):
    boggle_lsp.solve(SMALL)
    threads = threading.active_count()
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.3)
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
    assert threading.active_count() <= threads
    assert boggle_lsp.check(SMALL, "dog")["candidates"][0]["points"] == 1


def test_a_callers_own_types_count_as_their_values_and_reach_no_cache():
    Name = Enum("Name", {"common": "common"}, type=str)
    Other = Enum("Other", {"five": 5, "letter": "A"})
    values = {Other.letter: Decimal(17)}
    first = boggle_lsp.solve(
        SMALL, dictionary=Name.common, letter_values=values, min_letters=Other.five
    )
    assert first == boggle_lsp.solve(
        SMALL, dictionary="common", letter_values={"A": 17}, min_letters=5
    )
    with pytest.raises(boggle_lsp.BoggleError, match="minLetters must be"):
        boggle_lsp.solve(SMALL, min_letters=Decimal("2.5"))
