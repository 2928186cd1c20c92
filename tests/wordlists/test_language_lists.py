"""The shipped French, German and Spanish lists."""

import gzip
from pathlib import Path

import pytest

from boggle_lsp.engine.model.language import languages

DATA = Path(__file__).parents[2] / "server/boggle_lsp/wordlists/data"
NAMES = {"fr": "french", "de": "german", "es": "spanish"}
EXAMPLES = {"fr": "élève mangeaient", "de": "bären gelaufen straße", "es": "casas comen año"}
MAX_BYTES = 4_000_000


def read_text(name: str) -> str:
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode()


@pytest.mark.parametrize("code", NAMES)
def test_a_list_holds_inflected_words_in_their_lower_case_spellings(code):
    text = read_text(NAMES[code])
    lines = text.splitlines()
    words = set(lines)
    assert len(lines) == len(words) > 300_000
    assert set(EXAMPLES[code].split()) <= words
    assert text.islower()
    assert set(languages()[code].spell("".join(set(text)))) <= {"\n", *languages()[code].alphabet}


@pytest.mark.parametrize("code", NAMES)
def test_a_list_has_vulgar_words_but_no_slur_in_any_spelling(code):
    spell = languages()[code].spell
    played = set(spell(read_text(NAMES[code])).split())
    entries = (line.split("\t") for line in read_text(f"rude-{code}").splitlines())
    assert {label for word, label in entries if spell(word) in played} == {"vulgar"}


def test_the_lists_and_the_rude_words_fit_their_share_of_the_wheel():
    paths = [*(DATA / f"{name}.txt.gz" for name in NAMES.values()), *DATA.glob("rude-*")]
    assert sum(path.stat().st_size for path in paths) <= MAX_BYTES


@pytest.mark.parametrize(
    ("notice", "names", "licence"),
    [
        ("LANGUAGE-LISTS-NOTICE", NAMES.values(), "CC0-1.0"),
        ("RUDE-WORDS-NOTICE", [f"rude-{code}" for code in ("en", *NAMES)], "CC BY 4.0"),
    ],
)
def test_each_list_is_credited(notice, names, licence):
    text = (DATA / notice).read_text(encoding="utf-8")
    assert licence in text
    assert all(f"{name}.txt.gz" in text for name in names)
