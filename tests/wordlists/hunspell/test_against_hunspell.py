"""Compares the forms with the verdicts of the `hunspell` program, where that is installed."""

import os
import random
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest

from boggle_lsp.engine.budget import no_progress
from boggle_lsp.wordlists.hunspell.expansion import expand
from boggle_lsp.wordlists.source import MAX_BYTES

pytestmark = [
    pytest.mark.stress,
    pytest.mark.skipif(not shutil.which("hunspell"), reason="hunspell is not installed"),
]

SHORT_WORDS = ["".join(word) for n in range(1, 7) for word in product("abc", repeat=n)]


def accepted(base, words):
    rejected = subprocess.run(
        ["hunspell", "-i", "utf-8", "-l", "-d", base],
        input="\n".join(words) + "\n",
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    ).stdout
    return set(words).difference(rejected.split())


def forms_of(base):
    dic, aff = (base.with_suffix(suffix).read_bytes() for suffix in (".dic", ".aff"))
    blocks, _ = expand(dic, aff, MAX_BYTES, lambda letters: True, no_progress)
    return {form for block in blocks for form in block.split("\n")}


def random_dictionary(chance):
    def letters(fewest, most):
        return "".join(chance.choices("abc", k=chance.randint(fewest, most)))

    def flags(choices, share):
        return "".join(flag for flag in choices if chance.random() < share)

    aff = ["SET UTF-8", "NEEDAFFIX N", "FORBIDDENWORD F", "ONLYINCOMPOUND O", "CIRCUMFIX X"]
    aff += chance.choice([[], ["FULLSTRIP"]])
    for kind, flag in [("PFX", "P"), ("PFX", "Q"), ("SFX", "S"), ("SFX", "T"), ("SFX", "U")]:
        aff.append(f"{kind} {flag} {chance.choice('YYN')} 2")
        for _ in range(2):
            cut = chance.choice(["", "", letters(1, 1)])
            condition = cut or chance.choice([".", ".", "a", "[ab]", "[^a]"])
            # Hunspell overlooks these marks on an outer suffix, and O on a prefix of two suffixes.
            marks = flags({"PFX": "NX", "SFX": "NOX"}[kind], 0.1) if flag != "U" else ""
            # It would give every stem a prefix and a suffix that bring each other, so none do.
            more = flags({"P": "ST", "Q": "", "U": "Q"}.get(flag, "QU"), 0.25) + marks
            aff.append(f"{kind} {flag} {cut or 0} {letters(1, 2)}{more and '/'}{more} {condition}")
    stems = dict.fromkeys(letters(1, 3) for _ in range(4))
    dic = [f"{stem}/{flags('PQSTU', 0.4)}{flags('NF', 0.1)}".rstrip("/") for stem in stems]
    return "\n".join([str(len(dic)), *dic, ""]), "\n".join([*aff, ""])


def test_random_dictionaries(tmp_path):
    base = tmp_path / "random"
    for seed in range(300):
        dic, aff = random_dictionary(random.Random(seed))
        base.with_suffix(".dic").write_text(dic)
        base.with_suffix(".aff").write_text(aff)
        ours = forms_of(base).intersection(SHORT_WORDS)
        theirs = accepted(base, SHORT_WORDS)
        # A form of both a good and a forbidden stem fares by the order of Hunspell's search.
        assert ours <= theirs if "F" in dic else ours == theirs, seed


@pytest.mark.parametrize("name", ["sv_SE", "ru_RU", "pl_PL", "es_ES"])
def test_debians_dictionaries(name):
    base = Path("/usr/share/hunspell", name)
    if not base.with_suffix(".dic").exists():
        pytest.skip(f"{name} is not installed")
    forms = forms_of(base)
    chance = random.Random(1)
    sample = chance.sample(sorted(w for w in forms if w.isalpha() and w.islower()), 5000)
    assert accepted(base, sample) == set(sample)
    if name != "sv_SE":  # which has compounds
        crossed = [word[:-2] + chance.choice(sample)[-chance.randint(1, 3) :] for word in sample]
        assert accepted(base, crossed) == forms.intersection(crossed)
