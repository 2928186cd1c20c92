import codecs
import random
import string
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.engine.budget import no_progress
from boggle_lsp.wordlists.hunspell.expansion import expand

PLURAL = "SFX S Y 1|SFX S 0 s ."
UN = "PFX U Y 1|PFX U 0 un ."

FORMS = {
    "conditions": (
        "fly/S|toy/S|y/S",
        "SFX S Y 3|SFX S y ies [^aeiou]y|SFX S 0 s [aeiou]y|SFX S y x y",
        "flies flx fly tox toy toys y",
    ),
    "a whole stem is cut": ("go/P", "FULLSTRIP|SFX P N 1|SFX P go went go", "go went"),
    "cross products": ("do/US", f"{UN}|{PLURAL}", "do dos undo undos"),
    "no cross product": ("do/US", f"PFX U N 1|PFX U 0 un .|{PLURAL}", "do dos undo"),
    "two suffixes": ("do/E", f"SFX E Y 1|SFX E 0 er/S .|{PLURAL}", "do doer doers"),
    "no third suffix": ("a/S", "SFX S Y 1|SFX S 0 s/S .", "a as ass"),
    "a suffix brings a prefix": ("do/A", f"SFX A Y 1|SFX A 0 ne/U .|{UN}", "do done undone"),
    "a prefix brings a suffix": ("do/R", f"PFX R Y 1|PFX R 0 re/S .|{PLURAL}", "do redo redos"),
    "two prefixes": (
        "do/RS",
        f"COMPLEXPREFIXES|PFX R Y 1|PFX R 0 re/U .|{UN}|{PLURAL}",
        "do dos redo redos unredo unredos",
    ),
    "a circumfix": (
        "sag/T",
        "CIRCUMFIX X|PFX G Y 1|PFX G 0 ge/X .|SFX T Y 1|SFX T 0 t/GX .",
        "gesagt sag",
    ),
    "a stem needs an affix": ("dog/NS", f"NEEDAFFIX N|{PLURAL}", "dogs"),
    "the old name of NEEDAFFIX": ("dog/NS", f"PSEUDOROOT N|{PLURAL}", "dogs"),
    "an affix needs another": ("a/E", f"NEEDAFFIX N|SFX E Y 1|SFX E 0 e/NS .|{PLURAL}", "a aes"),
    "forbidden": ("ox/S|oxs/F|eel/FS", f"FORBIDDENWORD F|{PLURAL}", "ox"),
    "an entry outweighs a forbidden stem": ("ha/FS|has", f"FORBIDDENWORD F|{PLURAL}", "has"),
    "warned of": ("ox|eel/W", "WARN W|FORBIDWARN", "ox"),
    "warned of, but not forbidden": ("ox|eel/W", "WARN W", "eel ox"),
    "only in compounds": (
        "ox/L|eel/OS",
        f"ONLYINCOMPOUND O|SFX L Y 1|SFX L 0 en/O .|{PLURAL}",
        "ox",
    ),
    "long flags": ("a/SsXx|b/sS", "FLAG long|SFX Ss Y 1|SFX Ss 0 s .", "a as b"),
    "numbered flags": ("a/7,12|b/1,2", "FLAG num|SFX 12 Y 1|SFX 12 0 s .", "a as b"),
    "UTF-8 flags": ("a/é|b/è", "SET UTF-8|FLAG UTF-8|SFX é Y 1|SFX é 0 s .", "a as b"),
    "aliases": ("a/1|b/2", f"AF 2|AF S # 1|AF U # 2|{PLURAL}|{UN}", "a as b unb"),
    "ignored letters": ("cxat/S", f"IGNORE x|{PLURAL}", "cat cats"),
    "descriptions": ("cat/S po:noun|dog\tan animal|ox st:ox|\tnote", PLURAL, "cat cats dog ox"),
    "names, phrases and signs": ("cat|Ann/S|NASA|a lot|it's|and\\/or", PLURAL, "cat"),
}


@pytest.mark.parametrize("case", FORMS)
def test_forms(load, case):
    dic, aff, forms = FORMS[case]
    assert list(load(dic, aff).trie) == forms.upper().split()


@pytest.mark.parametrize(
    ("name", "codec", "language", "stem", "ending"),
    [
        ("ISO8859-2", "iso8859-2", "pl", "żółw", "ią"),
        ("KOI8-R", "koi8-r", "ru", "кот", "ы"),
        ("microsoft-cp1251", "cp1251", "uk", "їжак", "и"),
        ("UTF-8", "utf-8-sig", "sv", "båt", "ar"),
    ],
)
def test_the_encoding_is_the_one_that_set_names(load, name, codec, language, stem, ending):
    wordlist = load(f"{stem}/S", f"SET {name}|SFX S Y 1|SFX S 0 {ending} .", language, codec)
    assert list(wordlist.trie) == [stem.upper(), (stem + ending).upper()]


@pytest.mark.parametrize("end", [b"\r\n", b"\r"])
def test_line_ends(load, end):
    aff = codecs.BOM_UTF8 + end.join([b"SFX S Y 1", b"", b"# plural", b"SFX S 0 s ."])
    assert list(load(end.join([b"1", b"cat/S"]), aff).trie) == ["CAT", "CATS"]


def test_an_affix_with_a_sign_counts_only_where_the_language_plays_it(load):
    aff = "SET UTF-8|SFX S Y 2|SFX S 0 ·la .|SFX S 0 'я ."
    assert list(load("cel/S", aff, "ca").trie) == ["CEL", "CEL·LA"]
    assert list(load("сім/S", aff, "uk").trie) == ["СІМ", "СІМЯ"]


@pytest.mark.parametrize(
    ("dic", "aff", "message"),
    [
        ("a", "SET EBCDIC", "line 1 of its .aff file names the encoding EBCDIC"),
        ("a", "SET UTF-16", "which is not supported"),
        (b"1\nb\xe5t", "SET UTF-8", "line 2 of its .dic file is not UTF-8"),
        ("båt", "", "its .dic file is UTF-8, but would be read as ISO8859-1"),
        ("1\na".encode("utf-16"), "", "its .dic file is UTF-16"),
        ("a", "SFX S Y 2|SFX S 0 s .", "announces 2 SFX lines, but has 1"),
        ("a", f"{PLURAL}|SFX S 0 es .", "line 3 of its .aff file is neither a header"),
        ("a", "SFX S Y 1|SFX S 0 s [ab", "unpaired brackets"),
        ("a", "FLAG short", "must give FLAG as"),
        ("a/2", "AF 1|AF S", "line 2 of its .dic file has flags that are not the number"),
    ],
)
def test_a_faulty_file_is_refused(load, dic, aff, message):
    with pytest.raises(Unreadable, match=message):
        load(dic, aff)


@pytest.mark.parametrize(
    ("dic", "aff", "doubt", "message"),
    [
        ("cat/Z", PLURAL, True, "does not define the flags of 1 of its 1 stems"),
        (b"5000\ncat\n", "", True, "may be cut short"),
        ("cat/C", "COMPOUNDFLAG C", False, "join into compounds"),
    ],
)
def test_remarks(load, dic, aff, doubt, message):
    (remark,) = load(dic, aff).remarks
    assert remark.doubt == doubt and message in remark.message


def multiplying_rules():
    """Each stem with the flags P and S gets over 300 million forms."""
    pairs = [a + b for a in string.ascii_lowercase for b in string.ascii_lowercase]
    tables = [("PFX P", ""), ("SFX S", "/T"), ("SFX T", "")]
    return "|".join(
        "|".join([f"{name} Y {len(pairs)}", *(f"{name} 0 {pair}{more} ." for pair in pairs)])
        for name, more in tables
    )


def test_past_the_limit_a_dictionary_is_refused(load, monkeypatch):
    monkeypatch.setattr("boggle_lsp.wordlists.source.MAX_BYTES", 1 << 20)
    with pytest.raises(TooLarge, match=r"limit of 1 MB\. To use its stems alone"):
        load("cat/PS|dog/S", multiplying_rules())
    monkeypatch.setattr("boggle_lsp.wordlists.hunspell.expansion.expand", None)  # it is remembered
    with pytest.raises(TooLarge):
        load("cat/PS|dog/S", multiplying_rules())


_FIELDS = "SFX PFX S Y 1 2 0 a a/S a/1 . [a] [^ AF FLAG long num SET UTF-8 IGNORE NEEDAFFIX é /"
_LINES = st.lists(st.lists(st.sampled_from(_FIELDS.split()), max_size=5).map(" ".join), max_size=4)


@given(_LINES, _LINES)
def test_any_files_are_read_or_refused(dic, aff):
    files = ("\n".join(lines).encode() for lines in (dic, aff))
    try:
        expand(*files, 1 << 20, str.isalpha, no_progress)
    except Unreadable as error:
        assert "file" in str(error)


@pytest.mark.stress
def test_a_dictionary_loads_in_ten_times_the_size_of_its_forms(load, monkeypatch):
    monkeypatch.setattr("boggle_lsp.engine.trie._SORTED_AT_ONCE", 1 << 14)
    chance = random.Random(1)
    stems = {"".join(chance.choices(string.ascii_lowercase, k=8)) for _ in range(20_000)}
    aff = "|".join(["SFX S Y 10", *(f"SFX S 0 {letter} ." for letter in "abcdefghij")])
    dic = "|".join(f"{stem}/S" for stem in stems)
    tracemalloc.start()
    try:
        count = load(dic, aff).trie.count
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == 11 * len(stems)
    assert peak < 10 * 10 * count
