"""These use a small database in WordNet's layout, whose definitions are made up."""

import pytest

from boggle_lsp.wordlists.wordnet import WordNet

# By class: each base word with its number of attested senses, and its senses as written.
ENTRIES = {
    "noun": {
        "goose": (1, [("goose", 'a honking bird; "the goose flew off"')]),
        "ate": (0, [("Ate", "a goddess")]),
        "hi": (1, [("hi", "a greeting")]),
        "cod": (0, [("cod", "a pod"), ("cod", "a fish")]),
        "hop": (1, [("hop", "a small jump")]),
        "fly": (2, [("fly", "an insect"), ("fly", "a zip")]),
        "cad": (1, [("cad", "an offensive term for a rogue"), ("cad", "a porter")]),
        "oaf": (0, [("oaf", "a disparaging term for a clumsy person")]),
    },
    "verb": {
        "eat": (3, [("eat", "take food")]),
        "hope": (2, [("hope", "wish")]),
        "hop": (2, [("hop", "jump")]),
        "goose": (0, [("goose", "prod")]),
    },
    "adj": {"tall": (1, [("tall(a)", "high")])},
}
IRREGULAR = {"noun": "geese goose\n", "verb": "ate eat\nhopping hop\n"}


def write_database(tmp_path, classes):
    for key, entries in classes.items():
        data, index = "  1 a licence\n", "  1 a licence\n"
        for base, (attested, senses) in entries.items():
            offsets = []
            for written, gloss in senses:
                offsets.append(f"{len(data):08}")
                data += f"{offsets[-1]} 03 {key[0]} 01 {written} 0 000 | {gloss}  \n"
            count = len(senses)
            index += f"{base} {key[0]} {count} 1 @ {count} {attested} {' '.join(offsets)}  \n"
        (tmp_path / f"data.{key}").write_bytes(data.encode())
        (tmp_path / f"index.{key}").write_text(index)
        (tmp_path / f"{key}.exc").write_text(IRREGULAR.get(key, ""))
    return tmp_path


@pytest.fixture
def folder(tmp_path):
    return write_database(tmp_path, ENTRIES)


@pytest.mark.parametrize(
    ("word", "definition"),
    [
        ("GOOSE", "goose (noun): a honking bird."),
        ("GEESE", "goose (noun): a honking bird."),
        ("FLIES", "fly (noun): an insect."),
        ("ATE", "eat (verb): take food."),
        ("HOPING", "hope (verb): wish."),
        ("HOPPING", "hop (verb): jump."),
        ("HOPS", "hop (verb): jump. hop (noun): a small jump."),
        ("TALLEST", "tall (adjective): high."),
        ("COD", "cod (noun): a pod; or a fish."),
        ("CAD", "cad (noun): a porter."),
        ("OAF", None),
        ("HIS", None),
        ("XYZZY", None),
    ],
)
def test_a_definition_names_its_base_word(folder, word, definition):
    assert WordNet(folder).definition(word) == definition


@pytest.mark.parametrize(
    ("gloss", "definition"),
    [
        ('stay put; e.g., "keep still"; "keep calm"', "stay put."),
        ('stay put, e.g. "keep still"', "stay put."),
        ('stay put; as in e.g. "keep still"', "stay put."),
        ('stay put, "keep still"', "stay put."),
        ('stay put: "keep still"', "stay put."),
        ('stay put "keep still"', "stay put."),
        ("stay put,", "stay put."),
        ('store jam, fruit, etc., "keep plums"', "store jam, fruit, etc."),
        ('stay (e.g., "keep still"); "keep calm"', 'stay (e.g., "keep still").'),
        ('stay, as in "keep still"; "keep calm"', 'stay, as in "keep still".'),
        ('stay; in the phrase "keep still"', 'stay; in the phrase "keep still".'),
        ("shout mine!", "shout mine!"),
    ],
)
def test_a_definition_ends_before_its_examples(tmp_path, gloss, definition):
    folder = write_database(tmp_path, {"verb": {"keep": (1, [("keep", gloss)])}})
    assert WordNet(folder).definition("KEEP") == f"keep (verb): {definition}"


def test_a_missing_or_damaged_installation_gives_no_definition(folder):
    (folder / "data.noun").unlink()
    (folder / "index.verb").write_text("eat v many\n")
    assert [WordNet(folder).definition(word) for word in ("COD", "EAT")] == [None, None]
    assert WordNet(folder / "absent").definition("COD") is None
    assert WordNet(None).definition("COD") is None


def test_the_environment_names_the_folder(folder, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(folder))
    assert WordNet.for_user().definition("EAT") == "eat (verb): take food."


def test_only_a_rude_word_gets_an_offensive_sense(folder):
    assert "clumsy" in WordNet(folder).definition("OAF", is_rude=True)
