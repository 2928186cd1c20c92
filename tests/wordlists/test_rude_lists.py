"""The shipped lists of rude words, and the script that makes them."""

import gzip
import importlib
from functools import cache
from pathlib import Path

import pytest

from boggle_lsp.engine.model.language import languages

ROOT = Path(__file__).parents[2]
DATA = ROOT / "server/boggle_lsp/wordlists/data"
CODES = ("en", "fr", "de", "es")


def read_lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().splitlines()


@cache
def labels_by_tiles(code: str) -> dict[str, str]:
    entries = (line.split("\t") for line in read_lines(DATA / f"rude-{code}.txt.gz"))
    return {languages()[code].spell(word): label for word, label in entries}


def label_of(code: str, word: str) -> str | None:
    return labels_by_tiles(code).get(languages()[code].spell(word))


@pytest.mark.parametrize("code", CODES)
def test_a_line_is_a_lower_case_word_and_the_label_of_its_tiles(code):
    entries = [line.split("\t") for line in read_lines(DATA / f"rude-{code}.txt.gz")]
    words = [word for word, _ in entries]
    assert words == sorted(set(words))
    assert all(word.isalpha() and word.islower() for word in words)
    assert {label for _, label in entries} == {"vulgar", "slur"}
    assert [word for word, label in entries if label != label_of(code, word)] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "anus anuses arse arses penis piss pissed porn shit shits bullshitting tits rape"),
        ("fr", "merde merdes emmerdaient pissions"),
        ("de", "Scheiße beschissenen Ärsche gepisst"),
        ("es", "mierda mierdas cagaron caguen cabrón"),
    ],
)
def test_swearing_is_vulgar_in_all_its_forms(code, words):
    assert [word for word in words.split() if label_of(code, word) != "vulgar"] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "gables welfare grape peacock assess cocktail mishit rapid spice title butt hoe"),
        ("en", "gay lesbian jew black therapist scrap shiitake sextant"),
        ("fr", "baiser chatte pédale bande gueule conte recul violet salopette chiot coite"),
        ("de", "Marsch Barsch Vögeln Methoden Ansporn Tischlampe Albums Tapisserie nackt"),
        ("es", "año cono concha coger pollo follaje computadora negro pera mes"),
    ],
)
def test_innocent_words_are_spared(code, words):
    assert [word for word in words.split() if label_of(code, word)] == []


@pytest.mark.parametrize(("code", "word"), [("en", "chink"), ("fr", "tapette"), ("es", "marica")])
def test_a_word_with_an_ordinary_use_is_not_labelled_a_slur(code, word):
    assert label_of(code, word) == "vulgar"


@pytest.mark.parametrize("code", CODES)
def test_the_lookalikes_are_what_the_script_makes_and_no_rude_words(monkeypatch, code):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    made = importlib.import_module("make_rude_lists").lookalike_labels(code)
    assert made == dict(line.split("\t") for line in read_lines(DATA / f"lookalikes-{code}.txt.gz"))
    assert [word for word in made if len(word) < 3 or label_of(code, word)] == []


@pytest.fixture
def label(monkeypatch, tmp_path):
    """Runs the script's labelling on made-up French words, in place of its real sources."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    script = importlib.import_module("make_rude_lists")
    dictionary = {"zut", "zute", "zuté", "zutons", "bazut", "flute"}
    monkeypatch.setattr(script, "tanglet_words", lambda code: dictionary)
    monkeypatch.setattr(script, "CORRECTIONS", tmp_path)

    def label(corrections, source=()):
        (tmp_path / "fr.txt.gz").write_bytes(gzip.compress(corrections.encode()))
        return script.corrected_labels("fr", set(source))

    return label


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("mince{,s}", "mince minces"),
        ("*zut", "zut bazut"),
        ("zut+er", "zute zuté zutons"),
        ("zut+s", "zut"),
        ("zut++s", "zut zuts"),
        ("zute", "zute zuté"),
    ],
)
def test_patterns(label, pattern, words):
    assert label(f"vulgar {pattern}") == dict.fromkeys(words.split(), "vulgar")


def test_a_later_line_overrides_the_source_and_earlier_lines(label):
    corrections = "slur *zut  # a comment\ninnocent bazut flute"
    assert label(corrections, source=["zut", "flute", "mince"]) == {
        "zut": "slur",
        "mince": "vulgar",
    }


@pytest.mark.parametrize("line", ["rude zut", "vulgar Zut", "vulgar zut{,s"])
def test_a_bad_line_is_named(label, line):
    with pytest.raises(SystemExit, match=r"fr\.txt\.gz:2:"):
        label(f"# a comment\n{line}")
