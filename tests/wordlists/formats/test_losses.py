import pytest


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
