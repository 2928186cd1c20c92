import math

import pytest


def test_a_misspelt_key_refuses_only_the_requests_that_it_could_change(ask, refused):
    assert ask("solve", text="titel: Pets\nC A T\n")["problems"][0]["code"] == "unknown-setting"
    for text in ("C A T\nwords: cat\nnote: hi", "C A T\nplyer Ann: cat"):
        assert ask("solve", text=text)["wordCount"] == 1
        assert refused("check", text=text)["code"] == "invalid-puzzle"
    assert refused("solve", text="C A T\nwords: cat\nmin-leters: 4")["code"] == "invalid-puzzle"


def test_only_errors_that_a_request_depends_on_refuse_it(ask, refused):
    text = "min-letters: x\ndictionary: absent.txt\nC A T\n---\nA B\nC"
    assert ask("witness", text=text, word="cat")["problems"][0]["code"] == "invalid-setting"
    assert (
        ask("solve", text=text, settings={"minLetters": 3, "dictionary": ["cat"]})["wordCount"] == 1
    )
    assert (
        refused("solve", text=text, settings={"minLetters": 3})["problems"][0]["code"]
        == "dictionary-unreadable"
    )
    assert (
        refused("witness", puzzle=[["A", "?!"]], word="a")["problems"][0]["pointer"]
        == "/puzzle/0/1"
    )


@pytest.fixture
def words_in(ask, monkeypatch, tmp_path):
    """Solves by a dictionary, in a working folder whose files are old enough to be trusted."""
    monkeypatch.setattr("boggle_lsp.base.files._CLOCK_TICK", -math.inf)
    monkeypatch.chdir(tmp_path)

    def words_in(dictionary):
        solved = ask("solve", text="cat/dog/sun", settings={"dictionary": dictionary})
        return [entry["word"] for entry in solved["words"]], solved["problems"]

    return words_in


def test_equal_settings_notice_a_list_that_changes_goes_and_comes(words_in, refused, tmp_path):
    file = tmp_path / "pets.txt"
    file.write_text("cat\n")
    assert words_in("pets.txt") == words_in("pets.txt") == (["CAT"], [])
    file.write_text("cat\ndog\n")
    assert words_in("pets.txt") == (["CAT", "DOG"], [])
    file.unlink()
    error = refused("solve", text="cat/dog/sun", settings={"dictionary": "pets.txt"})
    assert error["problems"][0]["code"] == "dictionary-unreadable"
    file.write_text("sun\n")
    assert words_in("pets.txt") == (["SUN"], [])


@pytest.mark.parametrize("name", ["pets.txt", "~/pets.txt"])
def test_equal_settings_notice_another_working_or_home_folder(
    words_in, monkeypatch, tmp_path, name
):
    for word in ("cat", "dog"):
        (tmp_path / word).mkdir()
        (tmp_path / word / "pets.txt").write_text(word)
        monkeypatch.chdir(tmp_path / word)
        for variable in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(variable, str(tmp_path / word))
        assert words_in(name) == ([word.upper()], [])


def test_equal_settings_notice_a_file_with_the_name_of_a_built_in_list(words_in, tmp_path):
    words, problems = words_in("easy")
    assert not problems
    (tmp_path / "easy").write_text("cat\n")
    again, (warning,) = words_in("easy")
    assert (again, "write ./easy" in warning["message"]) == (words, True)
