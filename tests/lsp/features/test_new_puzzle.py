import pytest

from boggle_lsp.document.settings import PRESETS

THEME = "sourdough, flour, water, salt, starter, oven, basket, patience"
EXECUTE = "workspace/executeCommand"


def new(server, rules, words, **more):
    argument = {"rules": rules, "words": words, **more}
    made = server.call(EXECUTE, {"command": "boggle.newPuzzle", "arguments": [argument]})
    return made["text"], made["messages"]


def listed(server, text):
    """Returns each word as it is spelled in the file, with its clue. All must have a path."""
    checked = server.call("boggle/check", {"text": text})
    assert all(word["foundNonreusingTilePath"] for word in checked["candidates"])
    assert [each for each in checked["problems"] if each["severity"] in ("error", "warning")] == []
    return {word["spelling"]: word.get("clue") for word in checked["candidates"]}


def test_every_preset_is_on_offer_and_one_that_needs_no_words_is_rolled(server):
    games = server.call(EXECUTE, {"command": "boggle.games"})
    assert {game["rules"] for game in games} == PRESETS.keys()
    for game in games:
        text, messages = new(server, game["rules"], "")
        assert f"rules: {game['rules']}\n" in text
        assert bool(messages) == game["needsWords"]
        if not game["needsWords"]:
            assert "?" not in text and listed(server, text) == {}


@pytest.mark.parametrize(
    ("pasted", "entries"),
    [
        ("ice cream\r\nhot dog\r\nGrüße\r\n", {"ice cream": None, "hot dog": None, "Grüße": None}),
        ("ice cream, pie", {"ice cream": None, "pie": None}),
        ('"ice cream",, pie,', {"ice cream": None, "pie": None}),
        ('"hot dog"', {"hot dog": None}),
        ("glacier - a river of ice", {"glacier": "a river of ice"}),
        ("“ice cream”", {"ice cream": None}),
        ("Easter\negg\nhop\nbun", dict.fromkeys(["Easter", "egg", "hop", "bun"])),
        ("cat dog", {"cat": None, "dog": None}),
        ("fjord = a long inlet", {"fjord": "a long inlet"}),
        (
            "Word\tClue\nfjord\tan inlet\nice cap\ta sheet",
            {"fjord": "an inlet", "ice cap": "a sheet"},
        ),
    ],
)
def test_pasted_words_are_laid_as_they_were_typed(server, pasted, entries):
    assert listed(server, new(server, "word-find", pasted)[0]) == entries


def test_a_short_clue_after_an_equals_sign_is_in_no_doubt_but_one_in_a_cell_is(server):
    text, messages = new(server, "word-find", "moon = satellite\nice cap = cold\nsun\n")
    assert listed(server, text) == {"moon": "satellite", "ice cap": "cold", "sun": None}
    assert not messages and "#" not in text
    assert "column 2" in new(server, "word-find", "moon\tsatellite\nsun\tstar\n")[1][0]


def test_what_is_left_out_is_named_and_stays_in_the_file(server):
    text, messages = new(server, "word-find", "Animals:\nWord\tPlace\ncat\tpets\ndog\tzoo\n42\n")
    assert listed(server, text).keys() == {"cat", "dog"}
    assert all(part in text for part in ("Animals:", "pets", "Place", "42"))
    assert "42" in " ".join(messages) and "--" not in " ".join(messages)


def test_a_line_of_several_words_in_a_list_is_pointed_out(server):
    messages = new(server, "word-find", "Animals\nfox\ncat dog hen pig\n")[1]
    assert "one entry: “cat dog hen pig”" in messages[-1]


def test_a_board_has_its_usual_size_unless_the_words_need_more(server):
    def rows(rules, words):
        text = new(server, rules, words)[0]
        assert list(listed(server, text)) == words.split(", ")
        return len(text.split("\n\n")[1].splitlines())

    assert rows("classic", "cat") == 4
    assert rows("big", "planet") == 5
    assert rows("classic", "wizardry, jumbo, flock, vexing, sphinx") > 4
    assert rows("strands", THEME) == 8


def test_words_that_make_no_fit_board_are_kept_with_the_way_out(server):
    text, (message,) = new(server, "strands", "sourdough, flour, water, salt")
    assert text.endswith("spangram: sourdough\n\nwords:\nflour\nwater\nsalt\n")
    assert "1 letter more would fill 6x4" in message


def test_the_words_are_spelled_in_the_chosen_language(server):
    offered = server.call(EXECUTE, {"command": "boggle.languages"})
    assert offered[0] == {"code": "en", "name": "English"}
    assert {"code": "es", "name": "Spanish"} in offered
    text, messages = new(server, "word-find", "año, niño", language="es")
    assert (list(listed(server, text)), messages) == (["año", "niño"], [])
    assert "language: es\n" in text and "Ñ" in text


def test_a_game_that_lacks_a_dictionary_in_that_language_says_so_and_keeps_the_words(server):
    text, (message,) = new(server, "classic", "żółw", language="pl")
    assert "no built-in Polish word list" in message and text.endswith("words:\nżółw\n")


@pytest.mark.parametrize("language", ["Spanish", "", None, ["es"]])
def test_an_unknown_language_is_refused_with_the_choices(server, language):
    argument = {"rules": "classic", "language": language}
    error = server.error(EXECUTE, {"command": "boggle.newPuzzle", "arguments": [argument]})
    assert "language must be one of en, " in error["message"]


def test_an_unknown_game_is_refused_with_the_choices(server):
    error = server.error(EXECUTE, {"command": "boggle.newPuzzle", "arguments": [{"rules": "go"}]})
    assert "word-find, classic" in error["message"]
