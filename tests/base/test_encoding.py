import codecs

import pytest

from boggle_lsp.base.encoding import decode, stream_encoding
from boggle_lsp.base.files import Unreadable

MARK = "\ufeff"
MARKED = [(MARK, codec) for codec in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")]
UNICODE = [*MARKED, ("", "utf-8"), ("", "utf-16-le"), ("", "utf-16-be")]
WESTERN = {
    "a board": "C A T\r\nD O G\r\n",
    "a tiny file": "AB",
    "accents": "language: es\nA Ñ O\n",
    "an accent at the very end": "cat\ndog\nhen\ncow\ncafé",
    "signs only": "? ? ? ?\n. ? ? .\n" * 3,
    "a start like a bitmap": "BMAÉ\nTRSE\n",
    "a start like a font": "OTTO\nARES\n",
    "a claim of another encoding": "# coding: cp1252\nÉ T É\n",
    "control characters": "title: \x1b[1m\nCAT\r\n\x1a",
    "an accent after a long start": "cat\n" * 100_000 + "rôle\n",
}
OTHER_SCRIPTS = [
    "К О Т\nД О М\n",
    "λόγος\nνερό\n",
    "ก ข\nค ง\n",
    "か な\nき く\n",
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
@pytest.mark.parametrize("text", ["", "A", "É"])
def test_the_smallest_files(text, mark, codec):
    assert_round_trip(text, mark, codec)


@pytest.mark.parametrize("data", [b"CAT\n", b"caf\xe9\n"])
def test_a_letter_that_the_encoding_lacks_is_written_as_utf8(data):
    assert decode(data).encode("é Ж") == "é Ж".encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"cat\ndog\n" * 20 + b"\0", "binary"),
        ("cat\ndog\n".encode("utf-32-le"), "binary"),
        ("été\nrôle\n".encode() + b"caf\xe9\n", "partly UTF-8, but line 3"),
        ("été\nrôle\n".encode() + b"caf\xe9", "partly UTF-8, but line 3"),
        (codecs.BOM_UTF8 + b"cat\ncaf\xe9\n", "partly UTF-8, but line 2"),
        ("cat\ndog\ncow\n".encode("utf-16")[:-1], "not text"),
        (b"cat\n\x81\x8d\n", "not text"),
    ],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(Unreadable, match=cause):
        decode(data)


@pytest.mark.parametrize(("mark", "codec"), UNICODE)
@pytest.mark.parametrize("size", [4, 7, 21, 4096])
@pytest.mark.parametrize("text", ["BMAE/TRSE\n" * 9, "cat/dog\n" * 9 + "été/año\n"])
def test_a_stream_is_known_by_its_start(text, size, mark, codec):
    data = (mark + text).encode(codec)
    assert data.decode(stream_encoding(data[:size])) == text


@pytest.mark.parametrize("head", [b"", b"a", b"caf\xe9/abcd\n", b"\x01\x02\x03\x04"])
def test_any_other_stream_is_utf8(head):
    assert stream_encoding(head) == "utf-8"


@pytest.mark.parametrize("codec", ["utf-16-le", "utf-16-be"])
def test_utf16_is_not_read_in_the_wrong_byte_order(codec):
    with pytest.raises(Unreadable, match="byte order"):
        decode("一丁一七\n一万一丈\n一三一上\n".encode(codec))


def test_a_mixture_is_noticed_anywhere_in_a_file():
    with pytest.raises(Unreadable, match="partly UTF-8, but line 1 "):
        decode(b"caf\xe9\n" + b"cat\n" * 300_000 + "été\n".encode())
