import gzip

import pytest

from boggle_lsp.base.files import Unreadable

CERTAIN = {
    "plain": "cat\ndog\n",
    "CR": "cat\rdog\r",
    "capitals": "CAT\r\nDOG",
    "mostly capitals": "cat\nDOG\nCAT\n",
    "a code fence": "```\ncat\tpet\ndog\tpet\n```\n",
    "Title Case": "Cat\nDog\n",
    "a mark": "\ufeffcat\ndog",
    "UTF-16": "cat\r\ndog\r\n".encode("utf-16"),
    "UTF-16 without a mark": "cat\ndog\n".encode("utf-16-be"),
    "gzip": gzip.compress(b"cat\ndog\n"),
    "comments": "# pets\n// more\ncat  # purrs\n\n  dog\n",
    "a title": "Club words, 2019 edition.\n\ncat\ndog\n",
    "a one-word title": "Pets\n\nCAT\nDOG\n",
    "a title over definitions": "Club words (2019)\n\nCAT\ta pet, small\nDOG\ta pet\n",
    "a heading": "word,score\ncat,5\ndog,6\n",
    "a ranking": "rank,word,freq\n1,cat,50\n2,dog,40\n",
    "words in a later column": "kind,word,count\nnoun,cat,5\nnoun,dog,4\n",
    "empty cells": 'kind,word,count\nnoun,cat,\n,dog,4\n"noun, rare",,3\n',
    "an unnamed column": "\tword\tcount\n0\tcat\t5\n\tdog\t\n",
    "one line with signs": "cat, x-ray, dog, don't",
    "one line with a phrase": "ice cream, cat, dog",
    "one spaced line": "cat don't dog",
    "a group": "3 letters: cat, dog",
    "scores": "CAT;50\nDOG;60;a pet\n",
    "counts": "cat 512\ndog 300\n",
    "definitions after a space": "CAT a pet, small [n -S]\nDOG a pet [n -S]\n",
    "quotes": '"cat"\n"dog"\n',
    "empty columns": "cat,,\ndog,,\n",
    "numbers": "1. cat\n2. dog\n",
    "a count": "2\ncat\ndog\n",
    "one line": "cat, dog",
    "JSON": '["cat", "dog"]',
    "a JSON object": '{"cat": "a pet", "dog": 1}',
    "names and signs": "Cato\ncat\ncat's\ndo-g\ndog\nNASA\nice cream\ncat\ndog\ncat\n",
}


@pytest.mark.parametrize("name", CERTAIN)
def test_lists_as_people_have_them(read, name):
    wordlist = read(CERTAIN[name])
    assert list(wordlist.trie) == ["CAT", "DOG"]
    assert not any(remark.doubt for remark in wordlist.remarks)


@pytest.mark.parametrize(
    ("data", "language", "doubt"),
    [
        ("2\ncat/SM\ndog/S\n", "en", "only stems"),
        ("cat/SM\ndog/S\ncow\nhen/S\npig\n", "en", "only stems"),
        ("Animals\nCAT\nDOG\n", "en", "skipped as a title"),
        ("cat, cats, x-ray\ndog, hot dog, dogs\n", "en", "each was read"),
        ("word, work, worm\ncat, cow, cub\n", "en", "each was read"),
        ("pets: cat, dog\nfarm: cow, hen\n", "en", "only the first"),
        ("cat,noun\ndog,noun\n", "en", "two words"),
        ("cat dog cow\nhen pig ram\n", "en", "several words"),
        ("Ann\nBob\nCat\nDog\ncow\n", "en", "Most of its entries"),
        ("кот\n".encode("cp1251"), "ru", "Windows-1252"),
    ],
)
def test_doubt_is_named(read, data, language, doubt):
    assert [remark.doubt for remark in read(data, language).remarks if doubt in remark.message] == [
        True
    ]


@pytest.mark.parametrize(
    ("language", "data", "words"),
    [
        ("en", "rôle\nnaïve\n".encode("latin-1"), ["NAIVE", "ROLE"]),
        ("fr", "cœur\ne\u0301te\u0301\nParis\n", ["COEUR", "ETE"]),
        ("de", "Fuß\nTür\ngehen\nUSA\n", ["FUSS", "GEHEN", "TUER"]),
        ("es", "año\npingüino\n", ["AÑO", "PINGUINO"]),
        ("it", "città\n", ["CITTA"]),
        ("nl", "ĳs\nreünie\n", ["IJS", "REUNIE"]),
        ("sv", "år\nidé\nö\n".encode("latin-1"), ["IDE", "ÅR", "Ö"]),
        ("pl", "żółć\n", ["ŻÓŁĆ"]),
        ("ru", "ёж\nмой\n", ["ЕЖ", "МОЙ"]),
        ("tr", "kır\nkir\nkâr\n", ["KAR", "KIR", "KİR"]),
        ("el", "λόγος\n", ["ΛΟΓΟΣ"]),
        ("en", "がか\n", ["がか"]),
    ],
)
def test_languages(read, language, data, words):
    assert list(read(data, language).trie) == words


def test_definitions_and_skips_are_kept(read):
    wordlist = read("cat\ta small pet\ndog;60;a loyal pet\nAnn\ncan't\ncow\n")
    assert wordlist.definitions.of(["CAT", "DOG", "COW"]) == {
        "CAT": {"cat": "a small pet"},
        "DOG": {"dog": "a loyal pet"},
    }
    assert wordlist.summary().startswith("3 words read, 2 skipped (1 names")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (gzip.compress(b"cat\n" * 100, mtime=0)[:-12], "damaged gzip"),
        ("été\nrôle\n".encode() + b"caf\x81\n", "not text"),
        (b'["cat", ', "JSON"),
        (b'[["cat"]]', "array of strings"),
    ],
)
def test_unreadable_lists_say_why(read, data, cause):
    with pytest.raises(Unreadable, match=cause):
        read(data)


def warnings(wordlist):
    return [remark.message for remark in wordlist.remarks if remark.doubt]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("cat\ndog\ngoat\ncod\n@@ tag\n@@ cog\n", '2 of its 6 entries. The first is "@@ tag"'),
        ("cat\n" * 95 + "ice cream\n" * 5, '"ice cream"'),
        ("n,word\n1,cat\n2,dog\n3,hen\n4\n5,\n", '"4"'),
        ('["cat", "dog", "hen", "b4", "l8r"]', '"b4"'),
        ("cat\n" * 60 + "a\x1b[1m\n" * 2, r'"a\x1b[1m"'),
    ],
)
def test_a_loss_of_many_lines_quotes_the_first(read, text, quoted):
    (warning,) = warnings(read(text))
    assert quoted in warning


@pytest.mark.parametrize(
    "others", ["ice cream\n" * 2, "Ann\nNew York\n" * 20, "x-ray\ndon't\n'tis\n" * 20, "====\n" * 9]
)
def test_what_any_dictionary_has_is_no_warning(read, others):
    assert warnings(read("cat\n" * 98 + others)) == []


def test_a_list_that_mixes_two_encodings_gets_the_warning(read):
    (remark,) = read("été\nrôle\ncat\ndog\n".encode() + b"caf\xe9\n").remarks
    assert remark.doubt and "No word was read from 2" in remark.message
