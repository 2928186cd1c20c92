from contextlib import suppress

import pytest

from boggle_lsp.base.encoding import decode, decode_stream
from boggle_lsp.base.files import Unreadable

MARK = "\ufeff"
MARKED = [(MARK, codec) for codec in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")]
UNICODE = [*MARKED, ("", "utf-8"), ("", "utf-16-le"), ("", "utf-16-be")]
WESTERN = {
    "a board": "C A T\r\nD O G\r\n",
    "accents": "language: es\nA Ñ O\n",
    "an accent at the very end": "cat\ndog\nhen\ncow\ncafé",
    "signs only": "? ? ? ?\n. ? ? .\n" * 3,
    "a start like a bitmap": "BMAÉ\nTRSE\n",
    "a start like a font": "OTTO\nARES\n",
    "a claim of another encoding": "# coding: cp1252\nÉ T É\n",
    "an accent after a long start": "cat\n" * 100_000 + "rôle\n",
}
UNUSUAL = ["AB", "title: \x1b[1m\nCAT\r\n\x1a", "か な\nき く\n", "一丁一七\n一万一丈\n", "кот/дом"]
OTHER_SCRIPTS = [
    "К О Т\nД О М\n",
    "λόγος\nνερό\n",
    "ก ข\nค ง\n",
    "क त\nब क\n",
    "title: 🎲\nC A T\n",
]


def assert_round_trip(text, mark, codec):
    data = (mark + text).encode(codec)
    decoded = decode(data)
    assert decoded.text == text
    assert decoded.encode(text + "X") == data + "X".encode(codec)


@pytest.mark.parametrize(("mark", "codec"), [*UNICODE, ("", "cp1252")])
@pytest.mark.parametrize("name", WESTERN)
def test_a_file_is_read_and_written_back_in_its_own_way(name, mark, codec):
    assert_round_trip(WESTERN[name], mark, codec)


@pytest.mark.parametrize(("mark", "codec"), UNICODE)
@pytest.mark.parametrize("text", OTHER_SCRIPTS)
def test_other_scripts(text, mark, codec):
    assert_round_trip(text, mark, codec)


@pytest.mark.parametrize(("mark", "codec"), [*MARKED, ("", "utf-8")])
@pytest.mark.parametrize("text", ["", "A", "É", *UNUSUAL])
def test_the_smallest_files(text, mark, codec):
    assert_round_trip(text, mark, codec)


@pytest.mark.parametrize("codec", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", UNUSUAL)
def test_utf16_with_no_mark_may_be_refused_but_is_not_misread(text, codec):
    with suppress(Unreadable):
        assert_round_trip(text, "", codec)


@pytest.mark.parametrize("data", [b"CAT\n", b"caf\xe9\n"])
def test_a_letter_that_the_encoding_lacks_is_written_as_utf8(data):
    assert decode(data).encode("é Ж") == "é Ж".encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"cat\ndog\n" * 20 + b"\0", "binary"),
        ("cat\ndog\n".encode("utf-32-le"), "binary"),
        ("été\nrôle\n".encode() + b"caf\xe9", "not text"),
        ("cat\ndog\ncow\n".encode("utf-16")[:-1], "not text"),
        (b"cat\n\x81\x8d\n", "not text"),
    ],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(Unreadable, match=cause):
        decode(data)


@pytest.mark.parametrize(("mark", "codec"), [*UNICODE, ("", "cp1252")])
@pytest.mark.parametrize("size", [20, 76, 80, 4096])
@pytest.mark.parametrize("text", ["BMAE/TRSE\n" * 9, "cat/dog\n" * 9 + "été/año\n"])
def test_a_stream_is_decoded_wherever_it_is_cut(text, size, mark, codec):
    data = (mark + text).encode(codec)
    pieces = (data[start : start + size] for start in range(0, len(data), size))
    assert "".join(decode_stream(pieces)) == text


def test_a_stream_goes_on_past_bytes_that_are_no_text():
    assert "".join(decode_stream(iter([b"\0\1\2\xff\n", b"cat"]))).endswith("\ufffd\ncat")
